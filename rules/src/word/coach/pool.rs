//! The words still possible on one board, laid out so that a guess can be weighed quickly.
//!
//! A row's colours are a number in base 3, below 243, and each letter of the guess adds a share
//! that depends only on where that letter is in the guess and in the answer. So the shares of one
//! letter-and-places are worked out once for all words, a byte each, and colouring a guess against
//! eight words is at most five additions of `u64`s.

use crate::word::letters::{LENGTH, Letter, Word};

/// Sets of positions, as bit masks.
const PLACES: usize = 1 << LENGTH;
/// Sums are in fixed point, so that equal splits tie exactly.
const SCALE: f32 = 65_536.0;

pub struct Pool {
    /// Sorted.
    words: Vec<Word>,
    /// For each letter and its places in a guess, its share for each word. Filled on demand.
    shares: Vec<Vec<u64>>,
    /// How much `n * log2(n)` grows from each `n` to the next.
    growth: Vec<u32>,
    colours: Vec<u64>,
}

impl Pool {
    pub fn new(words: Vec<Word>) -> Self {
        let weight = |n: usize| (n as f32 * (n.max(1) as f32).log2() * SCALE) as u32;
        Self {
            shares: vec![Vec::new(); Letter::COUNT * PLACES],
            growth: (0..words.len()).map(|n| weight(n + 1) - weight(n)).collect(),
            colours: vec![0; words.len().div_ceil(8)],
            words,
        }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn chance(&self, guess: Word) -> f32 {
        self.words.binary_search(&guess).map_or(0.0, |_| 1.0 / self.words.len() as f32)
    }

    /// The entropy of the colours that `guess` may get.
    pub fn expected_bits(&mut self, guess: Word) -> f32 {
        let size = self.words.len();
        if size < 2 {
            return 0.0;
        }
        self.colour(guess);

        // The hot loop of a review. It indexes by hand because a build for size does not inline
        // iterator adapters.
        let (growth, colours) = (&self.growth[..], &self.colours[..]);
        let mut groups = [0u16; 256];
        let (mut crowding, mut index, mut eight) = (0, 0, 0);
        while index < size {
            eight = if index % 8 == 0 { colours[index / 8] } else { eight >> 8 };
            let group = &mut groups[eight as u8 as usize];
            crowding += growth[*group as usize];
            *group += 1;
            index += 1;
        }
        let unsplit = (size as f32 * (size as f32).log2() * SCALE) as u32;
        unsplit.saturating_sub(crowding) as f32 / SCALE / size as f32
    }

    /// How many words `guess` leaves, at the median over the possible answers.
    pub fn typical_remainder(&mut self, guess: Word) -> usize {
        let size = self.words.len();
        self.colour(guess);
        let mut groups = [0; 256];
        for index in 0..size {
            groups[(self.colours[index / 8] >> (index % 8 * 8)) as u8 as usize] += 1;
        }
        let within = |limit| groups.iter().filter(|&&group| group <= limit).sum::<usize>();
        groups.into_iter().filter(|&group| 2 * within(group) >= size).min().unwrap_or(size)
    }

    fn colour(&mut self, guess: Word) {
        self.colours.fill(0);
        for position in 0..LENGTH {
            let letter = guess.letter(position);
            let played = places(guess, letter);
            if played.trailing_zeros() as usize != position {
                continue;
            }
            let shares = &mut self.shares[letter.index() * PLACES + played];
            if shares.is_empty() {
                *shares = shares_for(&self.words, letter, played);
            }
            for (colours, shares) in self.colours.iter_mut().zip(&*shares) {
                *colours += shares;
            }
        }
    }
}

fn places(word: Word, letter: Letter) -> usize {
    let mut places = 0;
    for position in 0..LENGTH {
        places |= usize::from(word.letter(position) == letter) << position;
    }
    places
}

fn shares_for(words: &[Word], letter: Letter, played: usize) -> Vec<u64> {
    let mut shares = vec![0; words.len().div_ceil(8)];
    for (index, &word) in words.iter().enumerate() {
        shares[index / 8] |= share(played, places(word, letter)) << (index % 8 * 8);
    }
    shares
}

/// What a letter adds to the colours: 2 for a green and 1 for a yellow, at its position's weight.
fn share(played: usize, held: usize) -> u64 {
    if held == 0 {
        return 0;
    }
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
