//! A review in the coach's own words.

use std::fmt::Write;

use super::review::{BoardStep, Luck, Review, Step};
use crate::text::counted;
use crate::word::spelling::Speller;

/// Up to this many possible words are named.
const FEW: usize = 8;
/// From this skill up, a guess needs no lesson.
const SOUND: usize = 90;

pub fn summary(review: &Review, speller: &Speller) -> String {
    let steps = &review.steps;
    let skill = steps.iter().map(|step| step.skill).sum::<usize>() / steps.len().max(1);
    let mut text = format!("Sua habilidade média foi de {skill}%. ");
    let weakest = steps.iter().enumerate().min_by_key(|(_, step)| step.skill);
    match weakest.filter(|(_, step)| step.skill < SOUND) {
        Some((index, step)) => {
            let word = speller.in_capitals(step.guess);
            _ = write!(text, "Onde mais dava para melhorar: a {}ª tentativa, {word}.", index + 1);
        }
        None => text += "Só boas escolhas!",
    }
    if review.has_rare_answer {
        text += " Este desafio tem palavra rara, que entrou na conta junto com as comuns.";
    }
    text
}

pub fn scores(step: &Step) -> String {
    let luck = match step.luck {
        Luck::VeryBad => "muito azar",
        Luck::Bad => "azar",
        Luck::Even => "nem sorte, nem azar",
        Luck::Good => "sorte",
        Luck::VeryGood => "muita sorte",
    };
    format!("Habilidade {}% · {luck}", step.skill)
}

/// The words before and after the count of possible answers.
pub fn around_count(board: &BoardStep) -> (&'static str, String) {
    let lead = match (board.row, board.remaining.len()) {
        (None, _) => return ("Já descoberta: ", " palavra".into()),
        (Some(row), _) if row.is_solved() && board.before == 1 => {
            return ("Acertou! Só havia ", " opção".into());
        }
        (Some(row), _) if row.is_solved() => "Acertou! Era ",
        (_, 1) => "Restou ",
        _ => "Restaram ",
    };
    (lead, format!(" de {}", board.before))
}

pub fn board_details(board: &BoardStep, speller: &Speller) -> String {
    if board.row.is_none_or(|row| row.is_solved()) {
        return String::new();
    }
    let mut sentences = Vec::new();
    if board.remaining.len() <= FEW {
        let words: Vec<_> = board.remaining.iter().map(|&word| speller.in_capitals(word)).collect();
        let lead = if words.len() == 1 { "Só podia ser" } else { "Podia ser:" };
        sentences.push(format!("{lead} {}.", words.join(", ")));
    }
    if board.typical != board.remaining.len() {
        sentences.push(format!("O normal era restar {}.", board.typical));
    }
    if !board.ignored.is_empty() {
        let clues: Vec<_> = board.ignored.iter().map(ToString::to_string).collect();
        sentences.push(format!("Pistas ignoradas: {}.", clues.join("; ")));
    }
    sentences.join(" ")
}

pub fn advice(step: &Step, speller: &Speller) -> String {
    let Some(advice) = step.advice else {
        return "Só restava palavra rara, fora da lista do treinador.".into();
    };
    let word = speller.in_capitals(advice.word);
    let is_probe = step.boards.iter().any(|board| !board.ignored.is_empty());

    let reason = match step.skill {
        _ if advice.word == step.guess => return "O treinador jogaria o mesmo.".into(),
        100.. => return format!("Tão boa quanto a do treinador, {word}."),
        SOUND.. if is_probe => {
            return format!("Boa para testar letras. O treinador jogaria {word}.");
        }
        SOUND.. => return format!("Boa escolha. O treinador jogaria {word}."),
        _ if advice.is_sure => "pelas pistas, era acerto garantido",
        _ if step.had_to_hit => "sem tentativa de sobra, era a melhor chance de acertar",
        _ if advice.could_be_answer => "costuma eliminar mais palavras, e podia ser a resposta",
        _ => "não podia ser a resposta, mas testava letras mais úteis",
    };
    let mut text = format!("O treinador jogaria {word}: {reason}.");
    if step.is_unlisted {
        text +=
            " O jogo não sorteia a sua: plurais, verbos conjugados e palavras raras ficam de fora.";
    }
    text
}

pub fn coach_game(review: &Review) -> String {
    let (theirs, yours) = (review.coach_game.guesses().len(), review.steps.len());
    let mut text = match review.coach_game.is_won() {
        true => format!("Sem espiar a resposta, ele acertou em {}.", counted(theirs, "tentativa")),
        false => "Sem espiar a resposta, ele não conseguiu acertar.".into(),
    };
    if yours < theirs {
        text += " Você usou menos tentativas!";
    }
    text
}
