//! What there is to find: 1, 2 or 4 words, drawn at random, of the day, or from a friend.

use super::{Boards, Lexicon, Word, schedule};
use crate::Day;
use crate::codes::{from_base64, to_base64};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleOrigin {
    /// The serial tells apart games that drew the same words, also across devices.
    Random {
        serial: u64,
    },
    Daily(Day),
    /// A bare code, as earlier releases sent, has no salt.
    Challenge {
        salt: Option<Salt>,
    },
}

/// Tells apart challenges with the same words. It always has eight digits, so a cut one is noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub struct Salt(u64);

impl Salt {
    pub fn new(random: u64) -> Self {
        Self(10_000_000 + random % 90_000_000)
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse()
            .ok()
            .filter(|salt| (10_000_000..100_000_000).contains(salt))
            .map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    origin: PuzzleOrigin,
    boards: Boards,
    answers: Vec<Word>,
}

impl Puzzle {
    /// Takes 1, 2 or 4 distinct words.
    pub fn new(origin: PuzzleOrigin, answers: Vec<Word>) -> Option<Self> {
        let boards = Boards::from_count(answers.len())?;
        let repeats = (1..answers.len()).any(|index| answers[..index].contains(&answers[index]));
        (!repeats).then_some(Self {
            origin,
            boards,
            answers,
        })
    }

    pub fn daily(lexicon: &Lexicon, boards: Boards, day: Day) -> Self {
        let answers = schedule::answers(lexicon.daily_pool(), boards, day);
        Self {
            origin: PuzzleOrigin::Daily(day),
            boards,
            answers,
        }
    }

    /// The answers that a random game may have: none of a daily from yesterday to a week ahead.
    pub fn spare_answers(lexicon: &Lexicon, today: Day) -> Vec<Word> {
        let days = (-1..=7).map(|days| today.plus(days).max(Day::FIRST));
        let dailies =
            days.flat_map(|day| Boards::ALL.map(|boards| Self::daily(lexicon, boards, day)));
        let reserved = Vec::from_iter(dailies.flat_map(|daily| daily.answers));
        lexicon
            .answers()
            .iter()
            .copied()
            .filter(|word| !reserved.contains(word))
            .collect()
    }

    /// Draws words that are not among the `earlier` answers, until those have used up the list.
    pub fn random(
        list: &[Word],
        boards: Boards,
        earlier: &[Word],
        random_below: &dyn Fn(u32) -> u32,
    ) -> Self {
        let mut unused = list.to_vec();
        for word in earlier {
            use_up(word, &mut unused, list);
        }
        let mut answers = Vec::new();
        for _ in 0..boards.count() {
            let fresh = Vec::from_iter(unused.iter().filter(|word| !answers.contains(*word)));
            let word = *fresh[random_below(fresh.len() as u32) as usize];
            use_up(&word, &mut unused, list);
            answers.push(word);
        }
        let serial = u64::from(random_below(1 << 24)) << 24 | u64::from(random_below(1 << 24));
        Self {
            origin: PuzzleOrigin::Random { serial },
            boards,
            answers,
        }
    }

    /// Reads the code in a challenge's link. Whether its words exist is for the lexicon to say.
    pub fn from_code(code: &str, salt: Option<Salt>) -> Option<Self> {
        Self::new(
            PuzzleOrigin::Challenge { salt },
            Word::split(&from_base64(code)?)?,
        )
    }

    pub fn code(&self) -> String {
        to_base64(&Word::join(&self.answers))
    }

    /// The salt that goes in this puzzle's challenge link.
    pub fn salt(&self) -> Option<Salt> {
        match self.origin {
            PuzzleOrigin::Random { serial } => Some(Salt::new(serial)),
            PuzzleOrigin::Challenge { salt } => salt,
            PuzzleOrigin::Daily(_) => None,
        }
    }

    pub fn origin(&self) -> PuzzleOrigin {
        self.origin
    }

    pub fn day(&self) -> Option<Day> {
        match self.origin {
            PuzzleOrigin::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub fn boards(&self) -> Boards {
        self.boards
    }

    pub fn answers(&self) -> &[Word] {
        &self.answers
    }
}

/// Removes `word` from `unused`, and refills `unused` from `list` when it runs out. Both must be
/// sorted.
fn use_up(word: &Word, unused: &mut Vec<Word>, list: &[Word]) {
    if let Ok(place) = unused.binary_search(word) {
        unused.remove(place);
    }
    if unused.is_empty() {
        unused.extend(list);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;
    use crate::testing::{lexicon, word};

    proptest! {
           #![proptest_config(seeded(20))]

           #[test]
           fn no_answer_comes_twice_until_the_list_is_used_up(
               picks in prop::collection::vec(any::<u32>(), 390)
           ) {
               let list = &lexicon().answers()[..13];
               let picks = RefCell::new(picks.into_iter());
               let mut drawn = Vec::new();
               let mut origins = Vec::new();
               for boards in Boards::ALL.into_iter().cycle().take(90) {
                   let pick = |bound| picks.borrow_mut().next().unwrap() % bound;
                   let puzzle = Puzzle::random(list, boards, &drawn, &pick);
                   prop_assert!(Puzzle::new(puzzle.origin, puzzle.answers.clone()).is_some());
                   prop_assert!(!origins.contains(&puzzle.origin));
    origins.push(puzzle.origin);
                   drawn.extend(puzzle.answers);
               }
               for lap in drawn.chunks(list.len()) {
                   prop_assert_eq!(BTreeSet::from_iter(lap).len(), lap.len());
               }
           }
       }

    #[test]
    fn a_code_is_the_words_in_base64url() {
        assert_eq!(
            Puzzle::from_code("Y2FydGE", None).unwrap().answers(),
            [word("carta")]
        );
        for boards in Boards::ALL {
            let puzzle = Puzzle::daily(lexicon(), boards, Day(9));
            assert_eq!(
                Puzzle::from_code(&puzzle.code(), None).unwrap().answers(),
                puzzle.answers()
            );
        }
    }

    #[test]
    fn damaged_codes_are_refused() {
        let encoded = ["", "cart", "CARTA", "maçã", "cartacarta", "cartatermocarro"];
        for code in encoded.map(to_base64) {
            assert_eq!(Puzzle::from_code(&code, None), None, "{code}");
        }
    }

    #[test]
    fn a_random_game_spoils_no_daily_of_the_coming_week() {
        let lexicon = crate::testing::lexicon();
        let spare = Puzzle::spare_answers(lexicon, Day(25));
        assert!(spare.len() >= lexicon.answers().len() - 9 * 7);
        for (day, is_spare) in [(25, false), (32, false), (33, true)] {
            assert_eq!(
                spare.contains(&Puzzle::daily(lexicon, Boards::One, Day(day)).answers[0]),
                is_spare
            );
        }
    }
}
