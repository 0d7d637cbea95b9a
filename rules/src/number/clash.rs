//! Hints that cannot all be true.

use super::narrowing::lies_needed;
use super::{Hint, Range, Round};

/// The places of two hints that leave no number between them. They are the same place once only
/// one of the two can be the lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash(pub usize, pub usize);

impl Clash {
    /// Finds the round's earliest contradiction. One of its two hints is the lie.
    pub fn in_round(round: &Round) -> Option<Self> {
        // Each bound, and the try that set it.
        let mut above = (Range::MIN - 1, None);
        let mut below = (round.range().max() + 1, None);
        for (index, (guess, hint)) in round.hints().into_iter().enumerate() {
            let opposite = match hint {
                Hint::Higher if guess > above.0 => {
                    above = (guess, Some(index));
                    below.1
                }
                Hint::Lower if guess < below.0 => {
                    below = (guess, Some(index));
                    above.1
                }
                _ => continue,
            };
            if above.0 + 1 >= below.0 {
                return Some(Self(opposite.unwrap_or(index), index).among_suspects(round));
            }
        }
        None
    }

    fn among_suspects(self, round: &Round) -> Self {
        let hints = round.hints();
        let may_be_false = |index: usize| {
            let (guess, hint) = hints[index];
            let mut numbers = (Range::MIN..=round.range().max())
                .filter(|&number| Hint::true_of(number, guess) != hint);
            numbers.any(|number| lies_needed(round.rules(), number, &hints).is_some())
        };
        match self {
            Self(one, other) if !may_be_false(other) => Self(one, one),
            Self(one, other) if !may_be_false(one) => Self(other, other),
            both => both,
        }
    }

    pub fn has(self, index: usize) -> bool {
        index == self.0 || index == self.1
    }
}
