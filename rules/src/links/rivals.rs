//! Other players' games that links have brought, by puzzle.

use crate::collection::{Collection, LineError, rest_of};
use crate::links::duel::{Duel, Entry};

/// Each line is a puzzle's id, then the codes of its rivals' games.
pub const RIVALS: Collection = Collection::of_notes("palpite.rivals");

/// Only the latest puzzles keep their rivals. An older one's link brings them back.
pub const PUZZLES_KEPT: usize = 40;

pub fn encode_rivals(puzzle_id: &str, rivals: &Duel) -> String {
    format!("{puzzle_id} {}", rivals.codes(" "))
}

pub fn decode_rivals(line: &str) -> Result<Duel, LineError> {
    Ok(Duel(
        rest_of(line)
            .split(' ')
            .filter_map(Entry::from_code)
            .collect(),
    ))
}
