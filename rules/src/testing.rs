//! Shorthands for tests, here and in the app.

use std::sync::LazyLock;

use crate::any_game::AnyGame;
use crate::calendar::Day;
use crate::links::Duel;
use crate::number::{self, Guess, Range, Round, Secret};
use crate::saved_game::SavedGame;
use crate::score::{Score, Standing};
use crate::stats::{Streak, StreakState};
use crate::word::{Game, Lexicon, Puzzle, PuzzleOrigin, Speller, Spellings, Word};

pub const WORD_LISTS: &str = concat!(
    include_str!("../../data/accepted.txt"),
    "\n",
    include_str!("../../data/answers.txt"),
    "\n",
    include_str!("../../data/daily.txt"),
);

pub const MEANINGS: &str = include_str!("../../data/meanings.txt");

/// Accepted words that are in no list of answers.
pub const MISSES: [&str; 9] = [
    "aulas", "reajo", "atire", "vocês", "kiwis", "beges", "fugiu", "vimos", "pulou",
];

pub fn lexicon() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(WORD_LISTS).unwrap());
    &LEXICON
}

/// With each word's default spelling.
pub fn speller() -> Speller<'static> {
    Speller {
        lexicon: lexicon(),
        chosen: Spellings::default(),
    }
}

/// The link to its puzzle.
pub fn hash_of(game: AnyGame) -> String {
    game.hash(&Spellings::default(), Duel::default())
}

pub fn word(text: &str) -> Word {
    Word::from_chars(text.chars()).expect(text)
}

pub fn challenge(answers: &str) -> Puzzle {
    Puzzle::new(
        PuzzleOrigin::Challenge { salt: None },
        answers.split(' ').map(word).collect(),
    )
    .unwrap()
}

pub fn game(answers: &str, guesses: &str) -> Game {
    let mut game = Game::new(challenge(answers), Day(25));
    guesses
        .split_whitespace()
        .for_each(|guess| game.play(word(guess), noon(25)).unwrap());
    game
}

/// A challenge from 1 to 300, whose hint on try `lie` is false.
pub fn round(number: u16, lie: Option<u8>, guesses: &[u16]) -> Round {
    let secret = Secret::new(number, Range::CLASSIC, lie).unwrap();
    let mut round = Round::new(number::RoundOrigin::Challenge { salt: 0 }, secret, Day(25));
    guesses
        .iter()
        .for_each(|&guess| _ = round.play(Guess::Number(guess), noon(25)));
    round
}

/// Of a daily of six tries, played on its own day.
pub fn daily_score(day: i32, standing: Standing, tries: usize) -> Score {
    let daily = Some(Day(day));
    let began = Day(day);
    let played_at = noon(day);
    Score {
        standing,
        tries,
        limit: Some(6),
        is_hard: false,
        daily,
        began,
        played_at,
    }
}

/// Noon in Brasília.
pub fn noon(day: i32) -> i64 {
    1_796_137_200 + i64::from(day - 1) * 86_400
}

/// A streak that today has kept.
pub fn streak_of(days: usize) -> StreakState {
    StreakState {
        streak: Streak {
            current: days,
            best: days,
        },
        ..StreakState::default()
    }
}

/// One word's daily, played on `played_on`. Six misses lose it.
pub fn daily(day: Day, misses: usize, played_on: Day) -> AnyGame {
    let guesses =
        MISSES[..misses].concat().replace('ê', "e") + if misses < 6 { "termo" } else { "" };
    let line = format!(
        "d1-{} {} {} 0 termo:{guesses}",
        day.0,
        played_on.0,
        noon(played_on.0)
    );
    AnyGame::Word(Game::decode(&line).unwrap())
}
