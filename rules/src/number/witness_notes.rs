//! What the player thinks of each witness. It changes nothing in the game.

use crate::collection::{Collection, LineError, rest_of};

/// A round's id, then a digit for each witness.
pub const WITNESS_NOTES: Collection = Collection::of_notes("palpite.number.witnesses");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WitnessNotes([u8; 5]);

impl WitnessNotes {
    const OPINIONS: [Option<&str>; 3] = [None, Some("desconfio"), Some("confio")];

    pub fn opinion(self, place: usize) -> Option<&'static str> {
        Self::OPINIONS[usize::from(self.0[place])]
    }

    /// A tap goes round the opinions.
    pub fn tapped(mut self, place: usize) -> Self {
        self.0[place] = (self.0[place] + 1) % Self::OPINIONS.len() as u8;
        self
    }

    pub fn encode(self, round_id: &str) -> String {
        format!(
            "{round_id} {}",
            String::from_iter(self.0.map(|opinion| char::from(b'0' + opinion)))
        )
    }

    pub fn decode(line: &str) -> Result<Self, LineError> {
        let digits: [u8; 5] = rest_of(line)
            .as_bytes()
            .try_into()
            .or(Err(LineError::Later))?;
        Ok(Self(digits.map(|digit| {
            if (b'0'..=b'2').contains(&digit) {
                digit - b'0'
            } else {
                0
            }
        })))
    }
}
