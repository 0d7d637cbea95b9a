//! The day's words. Any change to the schedule or to `data/daily.txt` changes past days, so a word
//! is replaced by a line in `data/replacements.txt` instead.
//!
//! The pool is split into three groups. On any day each mode draws from a different group, so modes
//! share no word; they move on one group a day, and each reads every group in an order of its own.

use itertools::Itertools;

use super::{Boards, Word};
use crate::Day;

const GROUPS: usize = Boards::ALL.len();

const REPLACEMENTS: &str = include_str!("../../../data/replacements.txt");

/// Reads `first-day old new`: from that day on, `new` takes every turn of `old`.
fn replacement(line: &str) -> Option<(Day, Word, Word)> {
    let (day, old, new) = line.split(' ').collect_tuple()?;
    let word = |text: &str| Word::from_chars(text.chars());
    Some((Day(day.parse().ok()?), word(old)?, word(new)?))
}

pub fn answers(pool: &[Word], boards: Boards, day: Day) -> Vec<Word> {
    replaced(REPLACEMENTS, scheduled(pool, boards, day), day)
}

/// Lines apply in order, so a new word can be replaced in its turn.
fn replaced(replacements: &str, mut words: Vec<Word>, day: Day) -> Vec<Word> {
    for (first_day, old, new) in replacements.lines().filter_map(replacement) {
        if day >= first_day
            && let Some(word) = words.iter_mut().find(|word| **word == old)
        {
            *word = new;
        }
    }
    words
}

fn scheduled(pool: &[Word], boards: Boards, day: Day) -> Vec<Word> {
    let elapsed = (day.0 - Day::FIRST.0).max(0) as usize;
    let group_index = (elapsed + boards as usize) % GROUPS;
    let mut group: Vec<Word> = pool
        .iter()
        .copied()
        .skip(group_index)
        .step_by(GROUPS)
        .collect();
    shuffle(&mut group, (boards as usize * GROUPS + group_index) as u64);

    let start = elapsed / GROUPS * boards.count() % group.len();
    group[start..start + boards.count()].to_vec()
}

/// Fisher-Yates on a linear congruential generator: ours, so that no upgrade can change it.
fn shuffle(words: &mut [Word], mut state: u64) {
    for last in (1..words.len()).rev() {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        words.swap(last, (state >> 33) as usize % (last + 1));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    use crate::testing::{lexicon, word};

    fn words(boards: Boards, day: i32) -> Vec<Word> {
        scheduled(lexicon().daily_pool(), boards, Day(day))
    }

    fn published(boards: Boards, day: i32) -> Vec<Word> {
        answers(lexicon().daily_pool(), boards, Day(day))
    }

    /// The first line that must not be published, and why.
    fn flaw(replacements: &str) -> Option<(&str, &'static str)> {
        let mut in_use = BTreeSet::from_iter(lexicon().daily_pool().iter().copied());
        let mut ever_used = in_use.clone();
        let mut latest = Day::FIRST;
        let lines = replacements
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        for line in lines {
            let Some((first_day, old, new)) = replacement(line) else {
                return Some((line, "not `first-day old new`"));
            };
            if first_day < latest {
                return Some((line, "out of order"));
            } else if !in_use.remove(&old) {
                return Some((line, "the old word is no daily word"));
            } else if !ever_used.insert(new) {
                return Some((line, "the new word has had a turn of its own"));
            }
            in_use.insert(new);
            latest = first_day;
        }
        None
    }

    #[test]
    fn the_published_replacements_are_sound() {
        assert_eq!(flaw(REPLACEMENTS), None);
    }

    #[test]
    fn an_unsound_replacement_is_caught() {
        assert_eq!(flaw("# A comment\n\n5 carta afoxé\n9 afoxé patuá"), None);
        for (replacements, reason) in [
            ("5 carta", "not `first-day old new`"),
            ("carta afoxé", "not `first-day old new`"),
            ("5 carta pé", "not `first-day old new`"),
            ("5 carta afoxé x", "not `first-day old new`"),
            ("0 carta afoxé", "out of order"),
            ("9 carta afoxé\n5 termo patuá", "out of order"),
            ("5 aulas afoxé", "the old word is no daily word"),
            (
                "5 carta afoxé\n9 carta patuá",
                "the old word is no daily word",
            ),
            ("5 carta termo", "the new word has had a turn of its own"),
            (
                "5 carta afoxé\n9 termo afoxé",
                "the new word has had a turn of its own",
            ),
            (
                "5 carta afoxé\n9 termo carta",
                "the new word has had a turn of its own",
            ),
        ] {
            assert_eq!(flaw(replacements).map(|(_, reason)| reason), Some(reason));
        }
    }

    #[test]
    fn a_replacement_holds_from_its_day_until_it_is_replaced() {
        let scheduled = vec![word("termo"), word("carta")];
        let on = |day| replaced("5 carta afoxé\n9 afoxé patuá", scheduled.clone(), Day(day));
        for (day, second) in [(4, "carta"), (5, "afoxé"), (8, "afoxé"), (9, "patuá")] {
            assert_eq!(on(day), [word("termo"), word(second)], "day {day}");
        }
    }

    #[test]
    fn no_day_before_the_fortieth_is_changed() {
        for day in 1..40 {
            for boards in Boards::ALL {
                assert_eq!(published(boards, day), words(boards, day), "day {day}");
            }
        }
    }

    #[test]
    fn from_the_fortieth_day_on_dropped_words_are_replaced_and_no_others() {
        let is_listed = |word| lexicon().answers().binary_search(&word).is_ok();
        for day in (40..).take(2 * lexicon().daily_pool().len()) {
            for boards in Boards::ALL {
                for (scheduled, given) in words(boards, day).into_iter().zip(published(boards, day))
                {
                    assert!(is_listed(given), "{given:?} on day {day}");
                    assert_eq!(
                        given == scheduled,
                        is_listed(scheduled),
                        "{scheduled:?} on day {day}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_mode_uses_up_the_pool_before_it_repeats_a_word() {
        let size = lexicon().daily_pool().len();
        for boards in Boards::ALL {
            for first_day in [1, 40, 1000] {
                let days = (first_day..).take(size / boards.count());
                let seen: BTreeSet<_> = days.flat_map(|day| published(boards, day)).collect();
                assert_eq!(seen.len(), size);
            }
        }
    }

    #[test]
    fn modes_share_no_word_on_any_day() {
        for day in (1..=1480).chain([1_000_001]) {
            let all: BTreeSet<_> = Boards::ALL
                .iter()
                .flat_map(|&mode| published(mode, day))
                .collect();
            assert_eq!(all.len(), 7, "day {day}");
        }
    }

    #[test]
    fn the_order_is_frozen() {
        let every_word = (1..=1440).flat_map(|day| Boards::ALL.map(|boards| words(boards, day)));
        let text = Word::join(&every_word.flatten().collect::<Vec<_>>());
        let checksum = text.bytes().fold(0u32, |sum, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        });
        assert_eq!(
            (&text[..35], checksum),
            ("jantaseriovisortermoquibebrumaaipim", 1_368_303_788)
        );
    }
}
