//! The day's words. Any change to the deal or to `data/daily.txt` changes past days, so a word is
//! changed by a line in `data/replacements.txt` instead.
//!
//! The pool is dealt into three piles. On any day each mode draws from a different pile, so modes
//! share no word; they move on one pile a day, and each reads every pile in an order of its own.

use super::boards::Boards;
use super::letters::Word;
use crate::calendar::day::Day;

const PILES: usize = Boards::ALL.len();
/// The pool's size is a multiple of this, so that every mode uses up its piles evenly.
pub const POOL_STEP: usize = PILES * 4;

const REPLACEMENTS: &str = include_str!("../../../data/replacements.txt");

/// One word of one daily puzzle, in place of the dealt one.
struct Replacement {
    day: Day,
    boards: Boards,
    board: usize,
    word: Word,
}

impl Replacement {
    /// Reads `day boards position word`, where the first position is 1.
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let day = Day(fields.next()?.parse().ok()?);
        let boards = Boards::from_count(fields.next()?.parse().ok()?)?;
        let board = fields.next()?.parse::<usize>().ok()?.checked_sub(1)?;
        let word = Word::from_chars(fields.next()?.chars())?;
        let is_sound = day >= Day::FIRST && board < boards.count() && fields.next().is_none();
        is_sound.then_some(Self { day, boards, board, word })
    }
}

pub fn answers(pool: &[Word], boards: Boards, day: Day) -> Vec<Word> {
    replaced(REPLACEMENTS, pool, boards, day)
}

fn replaced(replacements: &str, pool: &[Word], boards: Boards, day: Day) -> Vec<Word> {
    let mut words = dealt(pool, boards, day);
    for replacement in replacements.lines().filter_map(Replacement::parse) {
        if (replacement.day, replacement.boards) == (day, boards) {
            words[replacement.board] = replacement.word;
        }
    }
    words
}

fn dealt(pool: &[Word], boards: Boards, day: Day) -> Vec<Word> {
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
    use crate::testing::{lexicon, word};

    fn words(boards: Boards, day: i32) -> Vec<Word> {
        dealt(lexicon().daily_pool(), boards, Day(day))
    }

    /// The first line that must not be published, and why.
    fn flaw(replacements: &str) -> Option<(&str, &'static str)> {
        let mut places = BTreeSet::new();
        let lines = replacements.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        for line in lines {
            let Some(Replacement { day, boards, board, word }) = Replacement::parse(line) else {
                return Some((line, "not `day boards position word`"));
            };
            let of_mode = |mode| replaced(replacements, lexicon().daily_pool(), mode, day);
            let that_day = Boards::ALL.map(of_mode).concat();
            if !lexicon().answers().contains(&word) {
                return Some((line, "not in answers.txt"));
            } else if !places.insert((day, boards.count(), board)) {
                return Some((line, "replaced twice"));
            } else if that_day.iter().filter(|&&other| other == word).count() > 1 {
                return Some((line, "already a word of that day"));
            }
        }
        None
    }

    #[test]
    fn the_published_replacements_are_sound() {
        assert_eq!(flaw(REPLACEMENTS), None);
    }

    #[test]
    fn an_unsound_replacement_is_caught() {
        assert_eq!(flaw("# A comment\n\n1 1 1 mamão\n1 4 4 carta"), None);
        for line in [
            "1 1 carta",
            "0 1 1 carta",
            "1 3 1 carta",
            "1 2 0 carta",
            "1 2 3 carta",
            "1 1 1 carta x",
        ] {
            assert_eq!(flaw(line), Some((line, "not `day boards position word`")));
        }
        for (replacements, reason) in [
            ("1 1 1 aulas", "not in answers.txt"),
            ("1 1 1 carta\n1 1 1 mamão", "replaced twice"),
            ("1 1 1 termo", "already a word of that day"),
        ] {
            assert_eq!(flaw(replacements).map(|(_, reason)| reason), Some(reason));
        }
    }

    #[test]
    fn a_replacement_changes_one_word_and_moves_no_other() {
        for day in 1..=800 {
            for boards in Boards::ALL {
                let mut expected = words(boards, day);
                if (day, boards) == (40, Boards::Four) {
                    expected[2] = word("mamão");
                }
                let pool = lexicon().daily_pool();
                assert_eq!(replaced("40 4 3 mamão", pool, boards, Day(day)), expected);
            }
        }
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
