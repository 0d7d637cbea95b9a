//! What the player thinks of each witness. It changes nothing in the game.

use crate::collection::Collection;

/// A round's id, then a digit for each witness.
pub const WITNESS_NOTES: Collection = Collection::of_notes("palpite.number.witnesses");

const OPINIONS: [Option<&str>; 3] = [None, Some("desconfio"), Some("confio")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WitnessNotes([usize; 5]);

impl WitnessNotes {
    pub fn opinion(self, place: usize) -> Option<&'static str> {
        OPINIONS[self.0[place]]
    }

    /// A tap goes round the opinions.
    pub fn tapped(mut self, place: usize) -> Self {
        self.0[place] = (self.0[place] + 1) % OPINIONS.len();
        self
    }

    pub fn digits(self) -> String {
        self.0.map(|opinion| opinion.to_string()).concat()
    }

    /// Anything else in a digit's place is no opinion.
    pub fn from_digits(digits: &str) -> Self {
        let opinion = |place| digits.chars().nth(place)?.to_digit(OPINIONS.len() as u32);
        Self(std::array::from_fn(|place| {
            opinion(place).unwrap_or(0) as usize
        }))
    }
}
