//! The coach's claims, in Portuguese.

use super::boast::{self, Highlight};
use super::claim::{self, BoardClaim, GameClaim, Luck, Reason, StepClaim, Verdict};
use super::grade::{Cost, Grade};
use super::review::{Review, Step};
use crate::text::{counted, listed};
use crate::word::letters::Word;
use crate::word::spelling::Speller;

/// One line for the whole game.
pub fn verdict(review: &Review, speller: &Speller) -> String {
    let name = |guess| speller.in_capitals(guess);
    match claim::turning_point(review) {
        Verdict::Perfect => "Partida perfeita, pela lista de respostas do jogo!".into(),
        Verdict::Sound { is_won: true } => "Boa partida: o treinador não viu desperdício.".into(),
        Verdict::Sound { .. } if review.is_given_up => {
            "Você desistiu. Até ali, o treinador não viu desperdício.".into()
        }
        Verdict::Sound { is_won: false } => "Não deu, mas o treinador não viu desperdício.".into(),
        Verdict::Costliest { guess } => {
            format!("A jogada que mais pesou foi {}: havia palavra melhor.", name(guess))
        }
        Verdict::Lucky { guess } => format!("Você arriscou {}, e deu certo.", name(guess)),
        Verdict::Hopeless { guess } => {
            format!("Era preciso acertar, e {} não cabia nas pistas.", name(guess))
        }
    }
}

/// The line under a result's verdict.
pub fn highlight(review: &Review, speller: &Speller) -> Option<String> {
    Some(match boast::notable(review)? {
        Highlight::BeatCoach { coach_tries } => {
            format!("Você superou o treinador, que precisou de {coach_tries}.")
        }
        Highlight::LongShot { guess, among } => {
            format!(
                "Você achou {} entre {} respostas possíveis.",
                speller.in_capitals(guess),
                thousands(among)
            )
        }
        Highlight::NoWaste => "Nenhuma tentativa desperdiçada.".into(),
        Highlight::OneAway => "Faltou pouco: só restava uma resposta da nossa lista.".into(),
        Highlight::Cut { guess, from, to } => {
            let guess = speller.in_capitals(guess);
            let board = if review.steps[0].boards.len() > 1 { "Numa das palavras, " } else { "" };
            format!(
                "{board}{guess} reduziu {} respostas possíveis a {}.",
                thousands(from),
                thousands(to)
            )
        }
    })
}

/// A few words for a guess's row.
pub fn grade(step: &Step) -> &'static str {
    match step.grade {
        Grade::Sure => "certeira",
        Grade::Perfect => "perfeita",
        Grade::Good => "boa",
        Grade::Reasonable => "razoável",
        Grade::Costly(Cost { tenths: ..5, .. }) => "dava para melhorar",
        Grade::Costly(_) => "fraca",
        Grade::FairBet => "aposta válida",
        Grade::Hopeless => "fora das pistas",
    }
}

/// What the counts beside the guesses are.
pub fn legend(review: &Review, speller: &Speller) -> String {
    let rare = match &review.rare_answers[..] {
        [] => String::new(),
        words => format!(", contando {}", in_a_row(words, speller)),
    };
    format!("Ao lado de cada tentativa, quantas respostas da nossa lista sobraram{rare}.")
}

/// Short sentences on one guess. With several boards, each board's are joined under its number.
pub fn details(step: &Step, speller: &Speller) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut open_board = None;
    for claim in claim::of_step(step) {
        let sentence = of_step(&claim, speller);
        match (claim, lines.last_mut()) {
            (StepClaim::Board { board, .. }, Some(line)) if open_board == Some(board) => {
                line.extend([" ", &sentence]);
            }
            (StepClaim::Board { board, .. }, _) if step.boards.len() > 1 => {
                open_board = Some(board);
                lines.push(format!("{}ª palavra — {sentence}", board + 1));
            }
            _ => lines.push(sentence),
        }
    }
    lines
}

/// The coach's own game, and which list all of this is about.
pub fn coach_game(review: &Review, speller: &Speller) -> Vec<String> {
    claim::of_game(review).iter().map(|claim| of_game(claim, speller)).collect()
}

fn of_step(claim: &StepClaim, speller: &Speller) -> String {
    match claim {
        StepClaim::OnlyListed => "Da lista de respostas, era a única que cabia nas pistas.".into(),
        StepClaim::Unbeaten { is_hard } => {
            let lead = if *is_hard { "No modo difícil, nenhuma" } else { "Nenhuma" };
            format!("{lead} palavra da lista de respostas faria melhor, em média.")
        }
        StepClaim::SameAsCoach => "O treinador jogaria o mesmo.".into(),
        StepClaim::UnlistedFit => {
            "Cabia nas pistas. Não está na lista de respostas, mas foi avaliada como se estivesse."
                .into()
        }
        StepClaim::Probe => "Não podia ser a resposta, mas testava letras úteis.".into(),
        StepClaim::NoTryToSpare => "Não havia tentativa de sobra.".into(),
        StepClaim::Prefers { word, reason } => {
            let reason = match reason {
                Some(Reason::OnlyListed) => ", a única da lista de respostas que cabia nas pistas",
                Some(Reason::CouldWin) => ", que podia ser a resposta",
                Some(Reason::LeavesFewer) => ", que em média deixa menos palavras",
                None => "",
            };
            format!("O treinador jogaria {}{reason}.", speller.in_capitals(*word))
        }
        StepClaim::Costs(cost) => {
            let about = if cost.is_exact { "" } else { "cerca de " };
            format!("Em média, essa escolha atrasa o acerto em {about}{}.", tries(*cost))
        }
        StepClaim::LossCounts { tries } => {
            format!("Nessa conta, perder vale {tries} tentativas.")
        }
        StepClaim::Board { claim, .. } => of_board(claim, speller),
    }
}

fn of_board(claim: &BoardClaim, speller: &Speller) -> String {
    match claim {
        BoardClaim::Hit { among } => {
            format!("Acertou! Da lista de respostas, cabiam {}.", thousands(*among))
        }
        BoardClaim::Left { listed, rare } => {
            let words = [listed, rare.as_slice()].concat();
            let (verb, words) = (
                if words.len() == 1 { "só sobrou" } else { "sobraram" },
                in_a_row(&words, speller),
            );
            match rare {
                None => format!("Da lista de respostas, {verb} {words}."),
                Some(rare) => format!(
                    "Somando {} à lista de respostas, {verb} {words}.",
                    speller.in_capitals(*rare)
                ),
            }
        }
        BoardClaim::Usual { left, luck } => {
            let lead = match luck {
                Some(Luck::Good) => "Deu sorte: costuma",
                Some(Luck::Bad) => "Deu azar: costuma",
                None => "Costuma",
            };
            format!("{lead}{} sobrar {}.", if *left == 1 { "" } else { "m" }, thousands(*left))
        }
        BoardClaim::Ignored(clues) => {
            let lead = if clues.len() == 1 { "Pista ignorada" } else { "Pistas ignoradas" };
            let clues: Vec<_> = clues.iter().map(ToString::to_string).collect();
            format!("{lead}: {}.", clues.join("; "))
        }
    }
}

fn of_game(claim: &GameClaim, speller: &Speller) -> String {
    match claim {
        GameClaim::CoachWon { tries, is_blind } => {
            let lead = if *is_blind { "Sem espiar" } else { "Com uma ajuda" };
            format!("{lead}, o treinador acertou em {}.", counted(*tries, "tentativa"))
        }
        GameClaim::CoachLost => "O treinador não conseguiu acertar.".into(),
        GameClaim::PlayerDidBetter => "Você se saiu melhor que ele!".into(),
        GameClaim::ListOf { words } => format!(
            "Ele conhece a lista de respostas do jogo, com {} palavras. As contas valem para ela.",
            thousands(*words)
        ),
        GameClaim::Added(words) => {
            let (is, joined) =
                if words.len() == 1 { ("está", "entrou") } else { ("estão", "entraram") };
            let words = in_a_row(words, speller);
            format!(
                "{words} não {is} nessa lista, mas {joined} nas contas: foi a ajuda que ele teve."
            )
        }
        GameClaim::AnyWordMayBeSet => "Um desafio pode usar palavras de fora dessa lista.".into(),
    }
}

/// "0,3 tentativa", "1 tentativa", "2,5 tentativas": the plural starts at two.
fn tries(Cost { tenths, .. }: Cost) -> String {
    let decimal = if tenths % 10 == 0 { String::new() } else { format!(",{}", tenths % 10) };
    format!("{}{decimal} tentativa{}", tenths / 10, if tenths < 20 { "" } else { "s" })
}

fn thousands(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{}.{:03}", count / 1000, count % 1000),
    }
}

fn in_a_row(words: &[Word], speller: &Speller) -> String {
    listed(&Vec::from_iter(words.iter().map(|&word| speller.in_capitals(word))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::lexicon;

    #[test]
    fn verbs_and_nouns_agree_with_their_figures() {
        let speller = Speller::by_default(lexicon());
        let usual = |left| of_board(&BoardClaim::Usual { left, luck: None }, &speller);
        assert_eq!(
            [1, 24, 1024].map(usual),
            ["Costuma sobrar 1.", "Costumam sobrar 24.", "Costumam sobrar 1.024."]
        );
        let cost = |tenths| tries(Cost { tenths, is_exact: true });
        assert_eq!(
            [3, 10, 19, 20].map(cost),
            ["0,3 tentativa", "1 tentativa", "1,9 tentativa", "2 tentativas"]
        );
    }
}
