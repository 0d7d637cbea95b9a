//! The colours of every guess against every answer, worked out once for a review.
//!
//! A row's colours are a number in base 3, and each letter adds a share that depends only on where
//! that letter is in the guess and in the answer. So the shares of one letter-and-places are worked
//! out once for all guesses, a byte each, and eight guesses are coloured with five additions.

use std::ops::Range;

use super::pace::Pace;
use crate::word::{LENGTH, Letter, Word};

/// A word's place in the table.
pub type Id = usize;
/// A whole row of marks.
pub type Colours = u8;

/// An array of this length takes any `Colours` as its index with no check.
pub const COLOURINGS: usize = 256;
/// Sets of positions, as bit masks.
const PLACES: usize = 1 << LENGTH;
/// This is set high because the table is built before the browser has optimised the code.
const WORK_PER_CELL: usize = 7;

pub struct MarkTable {
    /// The answer list, then the words from outside it.
    words: Vec<Word>,
    listed: usize,
    /// Answer by answer, eight guesses to a cell.
    cells: Vec<u64>,
    cells_per_answer: usize,
}

impl MarkTable {
    pub async fn new(list: &[Word], others: &[Word], pace: &Pace<impl AsyncFn()>) -> Self {
        let mut words = list.to_vec();
        for word in others {
            if !words.contains(word) {
                words.push(*word);
            }
        }
        let cells_per_answer = words.len().div_ceil(8);
        let cells = colour_all(&words, pace).await;
        Self {
            words,
            listed: list.len(),
            cells,
            cells_per_answer,
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn word(&self, id: Id) -> Word {
        self.words[id]
    }

    pub fn id(&self, word: Word) -> Option<Id> {
        self.words.iter().position(|&known| known == word)
    }

    pub fn list(&self) -> &[Word] {
        &self.words[..self.listed]
    }

    pub fn listed(&self) -> Range<Id> {
        0..self.listed
    }

    pub fn is_listed(&self, id: Id) -> bool {
        id < self.listed
    }

    /// Pools are sorted, so their listed words come first.
    pub fn listed_in<'a>(&self, pool: &'a [Id]) -> &'a [Id] {
        &pool[..pool.partition_point(|&id| self.is_listed(id))]
    }

    // A build for size would otherwise make a call of the innermost step of every search.
    #[inline(always)]
    pub fn colours(&self, guess: Id, answer: Id) -> Colours {
        (self.cells[answer * self.cells_per_answer + guess / 8] >> (guess % 8 * 8)) as Colours
    }

    /// The words of `pool` that `guess` cannot tell apart, in groups. It is in none of them itself.
    pub fn groups(&self, guess: Id, pool: &[Id]) -> Vec<Vec<Id>> {
        let mut groups: Vec<Vec<Id>> = Vec::new();
        let mut place_by_colours = [u8::MAX; COLOURINGS];
        for &answer in pool.iter().filter(|&&answer| answer != guess) {
            let place = &mut place_by_colours[usize::from(self.colours(guess, answer))];
            if *place == u8::MAX {
                *place = groups.len() as u8;
                groups.push(Vec::new());
            }
            groups[usize::from(*place)].push(answer);
        }
        groups
    }
}

async fn colour_all(words: &[Word], pace: &Pace<impl AsyncFn()>) -> Vec<u64> {
    let places = places_by_letter(words);
    let cells_per_answer = words.len().div_ceil(8);
    let no_shares = vec![0; cells_per_answer];
    let mut shares = vec![Vec::new(); Letter::COUNT * PLACES];
    let mut cells = vec![0; words.len() * cells_per_answer];
    for (answer, word) in words.iter().enumerate() {
        let keys = std::array::from_fn(|position| {
            let letter = word.letter(position).index();
            let held = places[letter][answer];
            let key = letter * PLACES + held;
            if shares[key].is_empty() {
                shares[key] = shares_for(&places[letter], held);
            }
            let is_first_copy = held.trailing_zeros() as usize == position;
            is_first_copy.then_some(key)
        });
        let cells = &mut cells[answer * cells_per_answer..][..cells_per_answer];
        add(
            cells,
            keys.map(|key| key.map_or(&no_shares[..], |key| &shares[key])),
        );
        pace.count(cells_per_answer * WORK_PER_CELL).await;
    }
    cells
}

/// For each letter, its places in each word.
fn places_by_letter(words: &[Word]) -> Vec<Vec<usize>> {
    let mut places = vec![vec![0; words.len()]; Letter::COUNT];
    for (id, word) in words.iter().enumerate() {
        for position in 0..LENGTH {
            places[word.letter(position).index()][id] |= 1 << position;
        }
    }
    places
}

// The hot loops of the coach index by hand, because a build for size does not inline iterators.
fn add(cells: &mut [u64], [a, b, c, d, e]: [&[u64]; LENGTH]) {
    let mut index = 0;
    while index < cells.len() {
        cells[index] = a[index] + b[index] + c[index] + d[index] + e[index];
        index += 1;
    }
}

fn shares_for(played_by_guess: &[usize], held: usize) -> Vec<u64> {
    let by_places: [u64; PLACES] = std::array::from_fn(|played| share(played, held));
    let mut shares = vec![0; played_by_guess.len().div_ceil(8)];
    let cells = &mut shares[..];
    let mut guess = 0;
    while guess < played_by_guess.len() {
        cells[guess / 8] |= by_places[played_by_guess[guess]] << (guess % 8 * 8);
        guess += 1;
    }
    shares
}

/// What a letter adds to the colours: 2 for a green and 1 for a yellow, at its position's weight.
fn share(played: usize, held: usize) -> u64 {
    let mut unmatched = (held & !played).count_ones();
    let mut share = 0;
    for (position, weight) in [1, 3, 9, 27, 81].into_iter().enumerate() {
        if (played & held) >> position & 1 == 1 {
            share += 2 * weight;
        } else if played >> position & 1 == 1 && unmatched > 0 {
            unmatched -= 1;
            share += weight;
        }
    }
    share
}

#[cfg(test)]
mod tests {
    use futures::executor::block_on;
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{crowded_word, seeded};
    use crate::testing::lexicon;
    use crate::word::marks::Row;

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn colours_agree_with_the_game(
            start in 0..1400usize, others in prop::collection::vec(crowded_word(), 0..40),
        ) {
            let list = &lexicon().answers()[start..start + 30];
            let table = block_on(MarkTable::new(list, &others, &Pace::new(async || ())));
            for (guess, &played) in table.words.iter().enumerate() {
                for (answer, &hidden) in table.words.iter().enumerate() {
                    let marks = Row::new(played, hidden).marks;
                    let in_base_3 = marks.iter().rev().fold(0, |sum, &mark| sum * 3 + mark as u8);
                    prop_assert_eq!(table.colours(guess, answer), in_base_3);
                }
            }
        }
    }
}
