//! The coach's claims, in Portuguese.

use itertools::Itertools;

use super::claim::{self, BoardClaim, Headline, Reason, StepClaim};
use super::grade::{Cost, Grade};
use super::highlights::{self, Highlight, USUAL_LUCK, USUAL_SKILL};
use super::{Review, Step};
use crate::text::counted;
use crate::word::Speller;

/// One line for the whole game.
pub fn verdict(review: &Review, speller: &Speller) -> String {
    let name = |guess| speller.in_capitals(guess);
    let end = if review.is_given_up {
        "Você desistiu"
    } else {
        "Você perdeu"
    };
    match claim::turning_point(review) {
        Headline::Perfect => "Partida perfeita! Nem o treinador escolheria melhor.".into(),
        Headline::Sound if review.is_won => {
            "Boa partida: o treinador não viu nenhum erro sério.".into()
        }
        Headline::Sound => format!("{end}, mas não cometeu nenhum erro grave."),
        Headline::Costliest(guess) if review.is_won => {
            format!(
                "A jogada que mais pesou foi {}: havia opção melhor.",
                name(guess)
            )
        }
        Headline::Costliest(guess) => {
            format!("{end}. A jogada que mais pesou foi {}.", name(guess))
        }
        Headline::Lucky(guess) => format!("Você arriscou {} e deu certo.", name(guess)),
        Headline::Hopeless(guess) => {
            format!(
                "Você perdeu ao jogar {}: era preciso acertar, e ela não cabia nas pistas.",
                name(guess)
            )
        }
        Headline::Rash(guess) => {
            format!(
                "Você perdeu ao jogar {}: era preciso acertar, e havia opção melhor.",
                name(guess)
            )
        }
    }
}

/// The line under a result's verdict.
pub fn highlight(review: &Review, speller: &Speller) -> Option<String> {
    Some(match highlights::notable(review)? {
        Highlight::BeatCoach { coach_tries } => {
            format!("Você superou o treinador, que precisou de {coach_tries} tentativas.")
        }
        Highlight::LongShot { guess, among } => {
            format!(
                "Você achou {} entre {} respostas possíveis.",
                speller.in_capitals(guess),
                thousands(among)
            )
        }
        Highlight::NoWaste => "Nenhuma tentativa desperdiçada.".into(),
        Highlight::OneAway => "Da lista de respostas, só restava essa.".into(),
        Highlight::Cut { guess, to, .. } => {
            let guess = speller.in_capitals(guess);
            let left = if to == 1 {
                "sobrou 1 palavra".into()
            } else {
                format!("sobraram {} palavras", thousands(to))
            };
            let board = if review.steps[0].boards.len() > 1 {
                " em um dos quadros"
            } else {
                ""
            };
            format!("Depois de {guess}, só {left}{board}.")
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
        Grade::Costly(_) if step.is_hit() || step.spare_tries == 0 => "arriscada",
        Grade::Costly(_) if step.grade.is_weak() => "fraca",
        Grade::Costly(_) => "dava para melhorar",
        Grade::FairBet => "aposta válida",
        Grade::Hopeless => "fora das pistas",
        Grade::TooLate => "jogo já perdido",
    }
}

/// What the counts beside the guesses are.
pub fn legend(review: &Review, speller: &Speller) -> String {
    let rare = match &review.rare_answers[..] {
        [] => String::new(),
        words => format!(", mais {}", speller.list(words)),
    };
    format!("Cada número conta as palavras que sobraram na lista de respostas do jogo{rare}.")
}

/// What the result's two figures measure, and what is ordinary.
pub fn figure_notes() -> Vec<String> {
    let [skill, luck] =
        [USUAL_SKILL, USUAL_LUCK].map(|[low, high]| format!("entre {low} e {high}"));
    vec![
        "Habilidade mede as suas escolhas, deem certo ou não: 99 é jogar sem nenhum erro.".into(),
        format!("Quem sempre segue as pistas, com palavras comuns, costuma ficar {skill}."),
        format!("Sorte mede o quanto as cores ajudaram você. O normal é ficar {luck}."),
    ]
}

/// Short sentences on one guess. With several boards, each board's are joined under its number.
pub fn details(step: &Step, speller: &Speller) -> Vec<String> {
    let of_choice = claim::of_choice(step).into_iter();
    let mut lines = Vec::from_iter(of_choice.map(|claim| of_step(&claim, speller)));
    for board in 0..step.boards.len() {
        let said = Vec::from_iter(claim::of_board(step, board).map(|it| of_board(&it, speller)));
        if step.boards.len() == 1 {
            lines.extend(said);
        } else if !said.is_empty() {
            lines.push(format!("{}ª palavra — {}", board + 1, said.join(" ")));
        }
    }
    lines
}

/// The coach's own game, and which list all of this is about.
pub fn coach_game(review: &Review, speller: &Speller) -> Vec<String> {
    let game = &review.coach_game;
    let rare = &review.rare_answers;
    let lead = if rare.is_empty() {
        "Sem espiar"
    } else {
        "Com uma ajuda"
    };
    let outcome = if game.is_won() {
        format!(
            "{lead}, o treinador acertou em {}.",
            counted(game.guesses().len(), "tentativa")
        )
    } else {
        "O treinador perdeu esta partida.".into()
    };
    let size = thousands(speller.lexicon.answers().len());
    let mut lines = vec![
        outcome,
        format!("Ele conhece as {size} palavras da lista de respostas."),
    ];
    lines.extend(rare.iter().map(|&word| {
        let word = speller.in_capitals(word);
        format!("{word} não está nessa lista, mas ele sabia que podia ser a resposta.")
    }));
    lines
}

fn of_step(claim: &StepClaim, speller: &Speller) -> String {
    match claim {
        StepClaim::OnlyListed => "Da lista de respostas, era a única que cabia nas pistas.".into(),
        StepClaim::Unbeaten { is_hard } => {
            let lead = if *is_hard {
                "No modo difícil, nenhuma"
            } else {
                "Nenhuma"
            };
            format!("{lead} palavra da lista de respostas faria melhor, em média.")
        }
        StepClaim::SameAsCoach => "O treinador jogaria o mesmo.".into(),
        StepClaim::UnlistedFit(word) => {
            let word = speller.in_capitals(*word);
            format!("{word} não está na lista de respostas, mas cabia nas pistas: é o que conta.")
        }
        StepClaim::Probe => "Não podia ser a resposta, mas testava letras úteis.".into(),
        StepClaim::NoTryToSpare => "Era preciso acertar: não havia tentativa de sobra.".into(),
        StepClaim::Prefers { word, reason } => {
            let reason = match reason {
                Reason::OnlyListed => "a única da lista de respostas que cabia nas pistas",
                Reason::CouldWin => "que podia ser a resposta",
                Reason::LeavesFewer => "que costuma eliminar mais palavras",
                Reason::Safer => "que tinha mais chance de acertar",
                Reason::HelpsOthers(Some(letter)) => &format!(
                    "que não tinha mais chance de acertar, mas o {letter} também resolvia outra palavra"
                ),
                Reason::HelpsOthers(None) => {
                    "que não tinha mais chance de acertar, mas ajudava mais com as outras palavras"
                }
                Reason::Quicker => "que costuma levar mais rápido à resposta",
                Reason::Alike => "mas a sua escolha também foi boa",
            };
            format!(
                "O treinador jogaria {}, {reason}.",
                speller.in_capitals(*word)
            )
        }
        StepClaim::Costs(cost) => {
            let about = if cost.is_exact { "" } else { "cerca de " };
            format!(
                "Em média, a sua escolha custa {about}{} a mais.",
                tries(*cost)
            )
        }
    }
}

fn of_board(claim: &BoardClaim, speller: &Speller) -> String {
    match claim {
        BoardClaim::Hit { among } => {
            format!(
                "Você acertou entre {} respostas possíveis.",
                thousands(*among)
            )
        }
        BoardClaim::Left(words, rare) => {
            let (only, verb) = if words.len() == 1 {
                ("só ", "sobrou")
            } else {
                ("", "sobraram")
            };
            let listed = speller.list(words);
            match rare.map(|word| speller.in_capitals(word)) {
                None => format!("Da lista de respostas, {only}{verb} {listed}."),
                Some(rare) if words.is_empty() => {
                    format!("Só sobrou {rare}, que é de fora da lista de respostas.")
                }
                Some(rare) => {
                    format!("Da lista de respostas, {verb} {listed}; de fora dela, {rare}.")
                }
            }
        }
        BoardClaim::Ignored(clues) => {
            let lead = if clues.len() == 1 {
                "Pista ignorada"
            } else {
                "Pistas ignoradas"
            };
            format!("{lead}: {}.", clues.iter().join("; "))
        }
    }
}

/// "0,3 tentativa", "1 tentativa", "2,5 tentativas": the plural starts at two.
fn tries(Cost { tenths, .. }: Cost) -> String {
    let decimal = if tenths % 10 == 0 {
        String::new()
    } else {
        format!(",{}", tenths % 10)
    };
    format!(
        "{}{decimal} tentativa{}",
        tenths / 10,
        if tenths < 20 { "" } else { "s" }
    )
}

fn thousands(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{}.{:03}", count / 1000, count % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plural_starts_at_two() {
        let cost = |tenths| {
            tries(Cost {
                tenths,
                is_exact: true,
            })
        };
        assert_eq!(
            [3, 10, 19, 20].map(cost),
            [
                "0,3 tentativa",
                "1 tentativa",
                "1,9 tentativa",
                "2 tentativas"
            ]
        );
    }
}
