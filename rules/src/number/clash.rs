//! Hints that cannot all be true.

use super::round::Round;
use super::secret::{Hint, Range};

/// The places of two hints that leave no number between them. They are the same place for a hint
/// that points off the end of the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash(pub usize, pub usize);

impl Clash {
    /// The first to have come up. One of its hints is the lie.
    pub fn in_round(round: &Round) -> Option<Self> {
        // Each bound, and the try that set it.
        let (mut above, mut below) = ((Range::MIN - 1, None), (round.range().max() + 1, None));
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
                return Some(Self(opposite.unwrap_or(index), index));
            }
        }
        None
    }

    pub fn has(self, index: usize) -> bool {
        index == self.0 || index == self.1
    }
}
