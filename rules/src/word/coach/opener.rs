//! The first guess, which takes too long to find during a review.

use super::pace::Pace;
use super::position::Position;
use super::search::{Limits, Search};
use super::table::{Id, MarkTable};
use crate::word::{Boards, Word};

// `cargo run --release -p rules --example opener` prints these three.
const LIST_FINGERPRINT: u32 = 4177832722;
const OPENER: &str = "certo";
const HARD_OPENER: &str = "corte";

/// Tells one answer list from another, since an opener is the best only for its own.
pub fn fingerprint(list: &[Word]) -> u32 {
    let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    Word::join(list).bytes().fold(0, mix)
}

/// The precomputed first guess, which is the same for any number of boards. `None` after the first
/// guess, or if the answer list has changed.
pub(super) fn known(table: &MarkTable, position: &Position) -> Option<Id> {
    if position.played > 0 || fingerprint(table.list()) != LIST_FINGERPRINT {
        return None;
    }
    let opener = if position.is_hard {
        HARD_OPENER
    } else {
        OPENER
    };
    table.id(Word::from_chars(opener.chars())?)
}

/// Whether the known opener comes from an exact search of this very position.
pub(super) fn is_proven(table: &MarkTable, position: &Position) -> bool {
    position
        .only_pool()
        .is_some_and(|pool| pool.len() == table.listed().len())
}

/// The opener with the fewest tries over all of `list` on one board, and that total.
pub async fn find_opener(list: &[Word], is_hard: bool) -> Option<(Word, usize)> {
    let pace = Pace::new(async || ());
    let table = MarkTable::new(list, &[], &pace).await;
    let pool: Vec<Id> = table.listed().collect();
    let mut search = Search::new(&table, &pace, is_hard, Limits::NONE);
    let best = search.best(&pool, Boards::One.tries()).await.ok()??;
    Some((table.word(best.guess), best.total))
}
