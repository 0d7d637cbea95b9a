//! Deciding what ENVIAR does.

use super::deal::Deal;
use super::guess::Guess;
use super::readout::Readout;
use super::round::Round;
use super::secret::Secret;

/// One press of ENVIAR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    pub guess: Guess,
    /// Unix seconds.
    pub at: i64,
    /// The setting, which a round takes up with its first try.
    pub prefers_hard: bool,
}

/// A round, and what the screen shows of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub round: Round,
    pub readout: Readout,
    /// The player picked this number for a friend, so there is nothing to guess.
    pub is_own_pick: bool,
}

impl Session {
    /// The deal with all that was sent since. `drawn` is what the API gave for it, if it has.
    pub fn replay(deal: &Deal, drawn: Option<Secret>, sent: &[Sent]) -> Option<Self> {
        let mut round = deal.round(drawn)?;
        let mut readout = Readout::of(&round);
        for &Sent { guess, at, prefers_hard } in sent {
            if round.tries().is_empty() {
                round = round.with_hard_mode(prefers_hard);
            }
            if let Some(verdict) = round.play(guess, at) {
                readout = readout.after(guess, verdict);
            }
        }
        let is_own_pick = matches!(deal, Deal::OwnPick(_));
        if is_own_pick || round.is_lost() {
            readout.led = round.secret().number();
        }
        Some(Self { round, readout, is_own_pick })
    }

    /// The latest guess in range, which may be a repeated one.
    pub fn latest_try(&self) -> Option<u16> {
        self.readout.repeated().or(self.round.tries().last().copied())
    }

    pub fn is_over(&self) -> bool {
        self.is_own_pick || self.round.is_over()
    }

    /// The second half of a double tap sends nothing, and must not wipe the hint.
    pub fn takes(&self, text: &str) -> bool {
        !self.is_over() && (!text.is_empty() || self.readout.verdict.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    fn session(texts: &[&str]) -> Session {
        let sent =
            texts.iter().map(|text| Sent { guess: Guess::parse(text), at: 7, prefers_hard: false });
        Session::replay(&Deal::Round(round(15, None, &[200])), None, &Vec::from_iter(sent)).unwrap()
    }

    #[test]
    fn it_goes_on_from_the_saved_tries_and_stops_at_the_win() {
        let Session { round, readout, .. } = session(&["abc", "20", "15", "16"]);
        assert_eq!((round.tries(), readout.led, readout.sent), (&[200, 20, 15][..], 15, 4));
    }

    #[test]
    fn nothing_at_all_is_no_guess_after_a_hint_but_spaces_are() {
        assert_eq!(["", " ", "7"].map(|text| session(&[]).takes(text)), [false, true, true]);
        assert!(!session(&["15"]).takes("7"));
    }
}
