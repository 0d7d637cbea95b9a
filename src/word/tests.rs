//! Shorthands for the word game's tests, and the suites that cover it as a whole.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod days;
#[cfg(not(target_arch = "wasm32"))]
mod play;
#[cfg(not(target_arch = "wasm32"))]
mod reviews;
#[cfg(not(target_arch = "wasm32"))]
mod saving;
#[cfg(not(target_arch = "wasm32"))]
mod tab;

use std::sync::LazyLock;

use super::day::Day;
use super::game::Game;
use super::letters::Word;
use super::lexicon::Lexicon;
use super::puzzle::{Origin, Puzzle};

pub const WORD_LISTS: &str = concat!(
    include_str!("../../data/accepted.txt"),
    "\n",
    include_str!("../../data/answers.txt"),
    "\n",
    include_str!("../../data/daily.txt"),
);

/// Accepted words that are in no list of answers.
pub const MISSES: [&str; 9] =
    ["aulas", "reajo", "atire", "vocês", "kiwis", "beges", "fugiu", "vimos", "pulou"];

pub fn lexicon() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(WORD_LISTS).unwrap());
    &LEXICON
}

pub fn word(text: &str) -> Word {
    Word::from_chars(text.chars()).expect(text)
}

/// Made of three letters only, so that most have repeats.
pub fn crowded_word(rng: &mut fastrand::Rng) -> Word {
    Word::from_chars((0..5).map(|_| rng.char('a'..='c'))).unwrap()
}

pub fn challenge(answers: &str) -> Puzzle {
    Puzzle::new(Origin::Challenge, answers.split(' ').map(word).collect()).unwrap()
}

pub fn game(answers: &str, guesses: &str) -> Game {
    let mut game = Game::new(challenge(answers), Day(25));
    guesses.split_whitespace().for_each(|guess| game.play(word(guess), noon(25)).unwrap());
    game
}

/// Noon in Brasília.
pub fn noon(day: i32) -> i64 {
    1_796_137_200 + i64::from(day - 1) * 86_400
}
