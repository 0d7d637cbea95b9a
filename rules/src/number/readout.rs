//! What the display and the text above it show of the guesses so far.

use super::guess::Guess;
use super::round::{Round, Verdict};
use super::secret::Hint;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Readout {
    pub verdict: Option<Verdict>,
    /// The latest guess that three digits can show.
    pub led: u16,
    /// How many guesses running got this text.
    pub run: usize,
    /// Refused and repeated guesses count too, so that each one can be noticed.
    pub sent: usize,
}

impl Readout {
    /// As a saved round left it.
    pub fn of(round: &Round) -> Self {
        round.hints().into_iter().fold(Self::default(), |readout, (number, hint)| {
            readout.after(Guess::Number(number), Verdict::Hint(hint))
        })
    }

    pub fn after(self, guess: Guess, verdict: Verdict) -> Self {
        let text = |verdict| match verdict {
            Verdict::Again(hint) => Verdict::Hint(hint),
            other => other,
        };
        Self {
            verdict: Some(verdict),
            led: guess.number().unwrap_or(self.led),
            run: if self.verdict.map(text) == Some(text(verdict)) { self.run + 1 } else { 1 },
            sent: self.sent + 1,
        }
    }

    pub fn hint(self) -> Option<Hint> {
        match self.verdict? {
            Verdict::Hint(hint) | Verdict::Again(hint) => Some(hint),
            _ => None,
        }
    }

    /// The number on the display, if it had been tried before.
    pub fn repeated(self) -> Option<u16> {
        matches!(self.verdict, Some(Verdict::Again(_))).then_some(self.led)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    #[test]
    fn it_follows_guesses_of_every_kind() {
        let saved = Readout::of(&round(40, None, &[20, 200, 100]));
        assert_eq!(
            (saved.hint(), saved.led, saved.run, saved.sent),
            (Some(Hint::Lower), 100, 2, 3)
        );
        assert_eq!(saved.repeated(), None);

        let again = saved.after(Guess::Number(200), Verdict::Again(Hint::Lower));
        assert_eq!((again.repeated(), again.run), (Some(200), 3));

        let huge = again.after(Guess::Huge, Verdict::AboveMax);
        assert_eq!((huge.hint(), huge.led, huge.run, huge.sent), (None, 200, 1, 5));
    }
}
