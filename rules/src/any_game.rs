//! A game of either kind, for what deals with both.

use std::collections::HashMap;

use crate::number::Round;
use crate::word::Game;
use crate::{Mode, SavedGame, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Number(Round),
    Word(Game),
}

impl AnyGame {
    /// Tries each game's format in turn. No line is valid in both, so the order does not matter.
    pub fn decode(line: &str) -> Option<Self> {
        let word = Game::decode(line).map(Self::Word);
        word.or_else(|_| Round::decode(line).map(Self::Number)).ok()
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Number(round) => Mode::of_round(round),
            Self::Word(game) => Mode::of_puzzle(game.puzzle()),
        }
    }

    pub fn score(&self) -> Score {
        match self {
            Self::Number(round) => round.score(),
            Self::Word(game) => game.score(),
        }
    }

    /// A puzzle may have been lost on one device and won on another. The better result stays.
    pub fn best_of_each(results: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut best = Vec::<Self>::new();
        let mut places = HashMap::new();
        for game in results {
            let place = *places.entry(game.id()).or_insert(best.len());
            match best.get_mut(place) {
                Some(known) if game.score().merit() > known.score().merit() => *known = game,
                Some(_) => {}
                None => best.push(game),
            }
        }
        best
    }

    /// The same puzzle has the same id on every device.
    pub fn id(&self) -> String {
        match self {
            Self::Number(round) => round.id(),
            Self::Word(game) => game.id(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    #[test]
    fn a_puzzle_on_two_collections_counts_once() {
        let won = round(7, Some(1), &[7]);
        let lost = round(7, Some(1), &[9; 15]);
        let [won, lost, other] = [won, lost, round(8, None, &[8])].map(AnyGame::Number);
        let results = [lost.clone(), other.clone(), won.clone(), lost];
        assert_eq!(AnyGame::best_of_each(results.into_iter()), [won, other]);
    }
}
