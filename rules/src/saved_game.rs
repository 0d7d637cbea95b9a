//! What storage needs of a game, so that one piece of code saves both.

use crate::collection::{Collection, LineError, rest_of};
use crate::{Score, Standing};

pub trait SavedGame: Clone + PartialEq + 'static {
    /// Games under way. It stays small, so a move costs the same however long the history is.
    const OPEN: &'static Collection;
    const RESULTS: [&'static Collection; 2];

    /// The same puzzle has the same id on every device.
    fn id(&self) -> String;

    /// A slot holds one open game. Free games of one mode share a slot, and any other has its own.
    fn slot(&self) -> String;

    fn result_collection(&self) -> &'static Collection;

    fn encode(&self) -> String;

    /// Replays the guesses through the rules, so only a game that could have been played comes
    /// back.
    fn decode(line: &str) -> Result<Self, LineError>;

    fn score(&self) -> Score;

    /// The guesses, as records and links hold them.
    fn moves(&self) -> String;

    /// The same puzzle before any guess.
    fn untouched(&self) -> Self;

    /// Ends it with the answer seen, as [`Standing::GaveUp`] or [`Standing::Picked`], unless it is
    /// over.
    fn revealed(self, standing: Standing, now: i64) -> Self;

    /// The same puzzle as someone else played it. If their guesses do not end it, they gave up.
    fn as_played(&self, moves: &str, is_hard: bool) -> Option<Self>;

    /// This free game under the id of `challenge`, if sending it to a friend gives that challenge.
    fn as_challenge(&self, challenge: &Self) -> Option<Self>;

    fn is_free(&self) -> bool {
        self.slot() != self.id()
    }

    fn encode_open(&self) -> String {
        format!("{} {}", self.slot(), self.encode())
    }

    fn decode_open(line: &str) -> Result<Self, LineError> {
        Self::decode(rest_of(line))
    }

    fn decode_result(line: &str) -> Result<Self, LineError> {
        Some(Self::decode(line)?)
            .filter(|game| game.score().is_over())
            .ok_or(LineError::Damaged)
    }
}

/// Of two results for one puzzle, the better stays. The text breaks ties, so that two devices agree
/// in whichever direction they merge.
pub(crate) fn is_better_result<G: SavedGame>(new: &str, old: &str) -> bool {
    let merit = |line| (G::decode(line).ok().map(|game| game.score().merit()), line);
    merit(new) > merit(old)
}

/// A slot takes any other puzzle, but the same one only if it has got further.
pub(crate) fn takes_slot<G: SavedGame>(new: &str, old: &str) -> bool {
    match (G::decode_open(new), G::decode_open(old)) {
        (Ok(new), Ok(old)) if new.id() == old.id() => {
            new.score().progress() > old.score().progress() || new.moves().starts_with(&old.moves())
        }
        _ => true,
    }
}
