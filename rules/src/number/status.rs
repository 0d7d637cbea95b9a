//! The text above the display.

use super::guess::Guess;
use super::readout::Readout;
use super::reply::FetchError;
use super::round::Verdict;
use super::secret::Range;
use super::session::{Sent, Session};
use super::wording::{agreeing, message};
use crate::text::RESUMED;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The link leads to no round.
    #[default]
    Blocked,
    Loading,
    Failed,
    Playing,
    Won,
    Lost,
}

impl Phase {
    /// For the styles.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blocked => "blocked",
            Self::Loading => "loading",
            Self::Failed => "failed",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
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
        Self { phase: Phase::Loading, text, detail, ..Self::default() }
    }

    pub fn failed(error: FetchError) -> Self {
        let spoken = format!("Código {}.", error.code());
        Self {
            phase: Phase::Failed,
            text: "Erro".into(),
            detail: error.cause().into(),
            spoken,
            ..Self::default()
        }
    }

    /// `is_as_dealt` while nothing has been sent since the round came on screen.
    pub fn of(session: &Session, is_as_dealt: bool) -> Self {
        let Session { ref round, readout, is_own_pick } = *session;
        let phase = match session.is_over() {
            true if round.is_lost() => Phase::Lost,
            true => Phase::Won,
            false => Phase::Playing,
        };
        let plain = |text: &str| Self { phase, text: text.into(), ..Self::default() };
        let verdict = match readout.verdict {
            _ if is_own_pick => return plain("Você escolheu este número"),
            _ if round.is_lost() => return plain("Você perdeu"),
            Some(verdict) => verdict,
            None => return plain(""),
        };
        let detail = match readout.repeated() {
            _ if is_as_dealt && round.source().is_some() && !round.is_over() => RESUMED.into(),
            _ if !round.rules().has_true_hints() => String::new(),
            Some(number) => format!("Você já tentou {number}"),
            None if readout.run > 1 => format!("Pela {}ª vez seguida", readout.run),
            None => String::new(),
        };
        let spoken = match readout.hint() {
            Some(_) => {
                format!("Envio {}: {}.{}", readout.sent, readout.led, agreeing(round, readout.led))
            }
            None => format!("Envio {}.", readout.sent),
        };
        Self { phase, text: message(verdict, round.range()), detail, spoken, readout }
    }
}
