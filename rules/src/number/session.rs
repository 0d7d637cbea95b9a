//! Deciding what ENVIAR does.

use super::guess::Guess;
use super::readout::Readout;
use super::round::Round;

/// One press of ENVIAR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    pub guess: Guess,
    /// Unix seconds.
    pub at: i64,
}

/// A round, and what the screen shows of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub round: Round,
    pub readout: Readout,
}

impl Session {
    /// `round` as it was dealt or saved, with all that was sent since.
    pub fn replay(mut round: Round, sent: &[Sent]) -> Self {
        let mut readout = Readout::of(&round);
        for &Sent { guess, at } in sent {
            if let Some(verdict) = round.play(guess, at) {
                readout = readout.after(guess, verdict);
            }
        }
        Self { round, readout }
    }

    /// The second half of a double tap sends nothing, and must not wipe the hint.
    pub fn takes(&self, text: &str) -> bool {
        !self.round.is_won() && (!text.is_empty() || self.readout.verdict.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    fn session(texts: &[&str]) -> Session {
        let sent = texts.iter().map(|text| Sent { guess: Guess::parse(text), at: 7 });
        Session::replay(round(15, None, &[200]), &Vec::from_iter(sent))
    }

    #[test]
    fn it_goes_on_from_the_saved_tries_and_stops_at_the_win() {
        let Session { round, readout } = session(&["abc", "20", "15", "16"]);
        assert_eq!((round.tries(), readout.led, readout.sent), (&[200, 20, 15][..], 15, 4));
    }

    #[test]
    fn nothing_at_all_is_no_guess_after_a_hint_but_spaces_are() {
        assert_eq!(["", " ", "7"].map(|text| session(&[]).takes(text)), [false, true, true]);
        assert!(!session(&["15"]).takes("7"));
    }
}
