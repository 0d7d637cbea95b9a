//! A round put into words.

use super::round::{Round, Source, Verdict};
use super::secret::Range;
use crate::text::{counted, listed};

/// The text above the LED.
pub fn message(verdict: Verdict, range: Range) -> String {
    match verdict {
        Verdict::Hint(hint) | Verdict::Again(hint) => hint.text().into(),
        Verdict::AboveMax => format!("Máximo {}!", range.max()),
        Verdict::BelowMin => format!("Mínimo {}!", Range::MIN),
        Verdict::NotWhole => "Digite um número inteiro".into(),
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

/// What is left of a limit, or else how many tries were made.
pub fn tries_count(round: &Round) -> String {
    match (round.tries_left(), round.tries().len()) {
        (Some(1), _) => "Última tentativa".into(),
        (Some(left), _) => format!("Restam {left} tentativas"),
        (None, 0) => String::new(),
        (None, made) => counted(made, "tentativa"),
    }
}

/// For a screen reader: which witnesses a guess fits, if there are any.
pub(super) fn agreeing(round: &Round, guess: u16) -> String {
    let Some(case) = round.secret().case() else { return String::new() };
    let fitting = (1..).zip(case.statements()).filter(|(_, statement)| statement.fits(guess));
    match &Vec::from_iter(fitting.map(|(place, _)| format!("{place}ª")))[..] {
        [] => " Não combina com nenhuma frase.".into(),
        places => format!(" Combina com a {}.", listed(places)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_limit_of_its_range() {
        let texts = [Verdict::AboveMax, Verdict::BelowMin].map(|it| message(it, Range::ALL[0]));
        assert_eq!(texts, ["Máximo 20!", "Mínimo 1!"]);
    }
}
