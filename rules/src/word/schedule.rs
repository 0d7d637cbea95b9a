//! The day's words. Any change to this file or to `data/daily.txt` changes past days.
//!
//! The pool is dealt into three piles. On any day each mode draws from a different pile, so modes
//! share no word; they move on one pile a day, and each reads every pile in an order of its own.

use super::boards::Boards;
use super::letters::Word;
use crate::day::Day;

const PILES: usize = Boards::ALL.len();
/// The pool's size is a multiple of this, so that every mode uses up its piles evenly.
pub const POOL_STEP: usize = PILES * 4;

pub fn answers(pool: &[Word], boards: Boards, day: Day) -> Vec<Word> {
    let elapsed = (day.0 - Day::FIRST.0).max(0) as usize;
    let pile_index = (elapsed + boards as usize) % PILES;
    let mut pile: Vec<Word> = pool.iter().copied().skip(pile_index).step_by(PILES).collect();
    shuffle(&mut pile, (boards as usize * PILES + pile_index) as u64);

    let start = elapsed / PILES * boards.count() % pile.len();
    pile[start..start + boards.count()].to_vec()
}

/// Fisher-Yates on a linear congruential generator: ours, so that no upgrade can change it.
fn shuffle(words: &mut [Word], mut state: u64) {
    for last in (1..words.len()).rev() {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        words.swap(last, (state >> 33) as usize % (last + 1));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::lexicon;

    fn words(boards: Boards, day: i32) -> Vec<Word> {
        answers(lexicon().daily_pool(), boards, Day(day))
    }

    #[test]
    fn a_mode_uses_up_the_pool_before_it_repeats_a_word() {
        let size = lexicon().daily_pool().len();
        for boards in Boards::ALL {
            for first_day in [1, 1000] {
                let days = (first_day..).take(size / boards.count());
                let seen: BTreeSet<_> = days.flat_map(|day| words(boards, day)).collect();
                assert_eq!(seen.len(), size);
            }
        }
    }

    #[test]
    fn modes_share_no_word_on_any_day() {
        for day in (1..=1440).chain([1_000_001]) {
            let all: BTreeSet<_> = Boards::ALL.iter().flat_map(|&mode| words(mode, day)).collect();
            assert_eq!(all.len(), 7, "day {day}");
        }
    }

    #[test]
    fn the_order_is_frozen() {
        let every_word = (1..=1440).flat_map(|day| Boards::ALL.map(|boards| words(boards, day)));
        let text = Word::join(&every_word.flatten().collect::<Vec<_>>());
        let checksum =
            text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!((&text[..35], checksum), ("jantaseriovisortermoquibebrumaaipim", 1_368_303_788));
    }
}
