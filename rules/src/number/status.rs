//! The text above the display.

use super::guess::Guess;
use super::readout::Readout;
use super::reply::FetchError;
use super::round::Verdict;
use super::secret::Range;
use super::session::{Sent, Session};
use super::wording::message;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    /// A quieter line below the text.
    pub detail: String,
    /// What the display shows, and a count: a screen reader says nothing of a text that stays.
    pub spoken: String,
    pub readout: Readout,
}

impl Status {
    /// `waiting` is what was sent before the secret came.
    pub fn drawing(is_slow: bool, waiting: &[Sent]) -> Self {
        let text = match waiting.last() {
            Some(Sent { guess: Guess::NotWhole, .. }) => message(Verdict::NotWhole, Range::CLASSIC),
            _ if is_slow => "Sorteando…".into(),
            _ => String::new(),
        };
        let numbers = waiting.iter().filter_map(|sent| sent.guess.number());
        let detail = match Vec::from_iter(numbers.map(|number| number.to_string())).join(", ") {
            numbers if numbers.is_empty() => numbers,
            numbers => format!("Aguardando o sorteio: {numbers}"),
        };
        Self { text, detail, ..Self::default() }
    }

    pub fn failed(error: FetchError) -> Self {
        let spoken = format!("Código {}.", error.code());
        Self { text: "Erro".into(), detail: error.cause().into(), spoken, ..Self::default() }
    }

    pub fn of(&Session { ref round, readout }: &Session) -> Self {
        let Some(verdict) = readout.verdict else { return Self::default() };
        Self {
            text: message(verdict, round.range()),
            detail: readout.repeated().map(|it| format!("Você já tentou {it}")).unwrap_or_default(),
            spoken: match readout.hint() {
                Some(_) => format!("Envio {}: {}.", readout.sent, readout.led),
                None => format!("Envio {}.", readout.sent),
            },
            readout,
        }
    }
}
