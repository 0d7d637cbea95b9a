//! A round put into words.

use super::{GuessOutcome, Range, Round, Source};
use crate::text::{counted, listed};

/// The text above the LED.
pub fn message(outcome: GuessOutcome, range: Range) -> String {
    match outcome {
        GuessOutcome::Hint(hint) | GuessOutcome::Again(hint) => hint.text().into(),
        GuessOutcome::AboveMax => format!("Máximo {}!", range.max()),
        GuessOutcome::BelowMin => format!("Mínimo {}!", Range::MIN),
        GuessOutcome::NotWhole => "Digite um número inteiro".into(),
    }
}

/// Says that the secret did not come from the API.
pub fn source_label(round: &Round) -> Option<&'static str> {
    match round.source()? {
        Source::Site => None,
        Source::Device => Some("Sorteado no aparelho"),
        Source::Practice => Some("Treino"),
    }
}

pub fn tries_left(left: usize) -> String {
    if left == 1 {
        "Última tentativa".into()
    } else {
        format!("Restam {left} tentativas")
    }
}

/// For a round that has no limit to count down to.
pub fn tries_made(round: &Round) -> String {
    let is_counted = round.score().is_under_way() && round.tries_left().is_none();
    if is_counted {
        counted(round.tries().len(), "tentativa")
    } else {
        String::new()
    }
}

/// For a screen reader: which witnesses a guess fits, if there are any.
pub(super) fn agreeing(round: &Round, guess: u16) -> String {
    let Some(case) = round.secret().case() else {
        return String::new();
    };
    let fitting = (1..)
        .zip(case.statements())
        .filter(|(_, statement)| statement.fits(guess));
    match &Vec::from_iter(fitting.map(|(place, _)| format!("a {place}ª")))[..] {
        [] => " Não combina com nenhuma frase.".into(),
        places => format!(" Combina com {}.", listed(places)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_limit_of_its_range() {
        let texts =
            [GuessOutcome::AboveMax, GuessOutcome::BelowMin].map(|it| message(it, Range::ALL[0]));
        assert_eq!(texts, ["Máximo 20!", "Mínimo 1!"]);
    }
}
