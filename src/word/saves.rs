//! Where games are kept. Open games have a small shelf of their own, so an ordinary move costs
//! the same however long the history is.

use std::cmp::Reverse;

use super::game::Game;
use super::letters::Word;
use super::puzzle::{Boards, Origin, Puzzle};
use super::save::{decode, encode, id};
use super::stats::in_order;
use crate::storage::{Shelf, Store};

/// Finished games, by id.
pub const RESULTS: Shelf = Shelf {
    key: "palpite.word.results",
    is_valid: |line| decode_result(line).is_some(),
    // Two devices may have played one puzzle. Keeping the better result makes them agree in
    // whichever direction they merge, and never costs a streak.
    replaces: |new, old| decode_result(new).map(merit) > decode_result(old).map(merit),
};

/// Games under way and the latest finished ones, each after the name of its seat.
const OPEN: Shelf = Shelf {
    key: "palpite.word.open",
    is_valid: |line| decode_open(line).is_some(),
    replaces: |new, old| match (decode_open(new), decode_open(old)) {
        (Some(new), Some(old)) if new.puzzle() == old.puzzle() => {
            new.guesses().len() >= old.guesses().len()
        }
        _ => true,
    },
};

fn merit(game: Game) -> impl Ord {
    let (tries, played_at) = (game.guesses().len(), game.played_at());
    (game.is_won(), game.streak_day().is_some(), Reverse((tries, played_at)))
}

fn decode_result(line: &str) -> Option<Game> {
    decode(line).filter(Game::is_over)
}

fn decode_open(line: &str) -> Option<Game> {
    decode(line.split_once(' ')?.1)
}

/// Each number of boards has one random game at a time. Any other puzzle has a seat to itself.
fn seat(puzzle: &Puzzle) -> String {
    match puzzle.origin() {
        Origin::Random { .. } => format!("r{}", puzzle.boards().count()),
        _ => id(puzzle),
    }
}

#[derive(Clone, Copy)]
pub struct Saves(pub Store);

impl Saves {
    pub fn results(self) -> Vec<Game> {
        self.0.all(&RESULTS, decode_result)
    }

    pub fn open_games(self) -> Vec<Game> {
        self.0.all(&OPEN, decode_open)
    }

    pub fn random_game(self, boards: Boards) -> Option<Game> {
        let mut games = self.open_games().into_iter();
        games.find(|game| game.puzzle().is_random() && game.boards() == boards)
    }

    /// What is in this puzzle's seat now: another tab may have played on, or dealt again.
    pub fn seated(self, puzzle: &Puzzle) -> Option<Game> {
        let wanted = seat(puzzle);
        self.open_games().into_iter().find(|game| seat(game.puzzle()) == wanted)
    }

    /// A result comes first, since it may have been imported while the game stood open here.
    pub fn find(self, puzzle: &Puzzle) -> Option<Game> {
        let result = self.0.find(&RESULTS, &id(puzzle)).and_then(|line| decode_result(&line));
        result.or_else(|| self.seated(puzzle))
    }

    /// The answers of random games so far, oldest first.
    pub fn random_answers(self) -> Vec<Word> {
        let mut games = self.results();
        games.retain(|game| game.puzzle().is_random());
        let open = self.open_games();
        let unfinished = open.iter().filter(|game| game.puzzle().is_random() && !game.is_over());

        let mut answers = Vec::new();
        for game in in_order(games.iter().collect()).into_iter().chain(unfinished) {
            answers.extend_from_slice(game.puzzle().answers());
        }
        answers
    }

    pub fn keep(self, game: &Game) {
        // A result that storage refused may exist only in the seat that is about to be reused.
        if game.guesses().is_empty() {
            self.record_finished();
        }
        let seat = seat(game.puzzle());
        self.0.put(&OPEN, &[&format!("{seat} {}", encode(game))]);
        if game.is_over() && self.record_finished() {
            self.0.retain(&OPEN, &|line| {
                decode_open(line).is_none_or(|other| {
                    !other.is_over() || other.puzzle().is_random() || other == *game
                })
            });
        }
    }

    /// Copies finished games to the results, and says whether storage has them all.
    pub fn record_finished(self) -> bool {
        let games = self.open_games();
        let lines: Vec<_> = games.iter().filter(|game| game.is_over()).map(encode).collect();
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        lines.is_empty() || self.0.put(&RESULTS, &lines).is_stored
    }
}
