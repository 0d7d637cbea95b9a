//! A game of either kind, for what deals with both.

use std::collections::HashMap;

use crate::mode::Mode;
use crate::number::{self, Round};
use crate::saved_game::SavedGame;
use crate::score::Score;
use crate::word::{self, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Number(Round),
    Word(Game),
}

/// A collection of games, and how to read it.
pub type GameCollection = crate::saved_game::GameCollection<AnyGame>;

impl AnyGame {
    const WORD_RESULTS: GameCollection = (&word::RESULTS, |line| {
        Game::decode_result(line).map(Self::Word)
    });
    const WORD_LOSSES: GameCollection = (&word::GIVEN_UP, Self::WORD_RESULTS.1);
    const ROUND_RESULTS: GameCollection = (&number::RESULTS, |line| {
        Round::decode_result(line).map(Self::Number)
    });
    const ROUND_LOSSES: GameCollection = (&number::LOSSES, Self::ROUND_RESULTS.1);
    const PLAIN_RESULTS: GameCollection = (&number::PLAIN_RESULTS, |line| {
        number::decode_plain(line).map(Self::Number)
    });
    /// Where the dailies' results are. In both games their ids start alike.
    pub const DAILY_RESULTS: [GameCollection; 4] = [
        Self::WORD_RESULTS,
        Self::WORD_LOSSES,
        Self::ROUND_RESULTS,
        Self::ROUND_LOSSES,
    ];

    pub const RESULTS: [GameCollection; 5] = [
        Self::WORD_RESULTS,
        Self::WORD_LOSSES,
        Self::PLAIN_RESULTS,
        Self::ROUND_RESULTS,
        Self::ROUND_LOSSES,
    ];

    /// Where games under way are.
    pub const OPEN: [GameCollection; 2] = [
        (&word::OPEN, |line| Game::decode_open(line).map(Self::Word)),
        (&number::OPEN, |line| {
            Round::decode_open(line).map(Self::Number)
        }),
    ];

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

    /// The games of several collections. Where two hold the same puzzle, the result of more merit
    /// stays.
    pub fn best_of_each(collections: impl Iterator<Item = Vec<Self>>) -> Vec<Self> {
        let join = |mut all: Vec<Self>, more: Vec<Self>| {
            let mut places = HashMap::new();
            if !more.is_empty() {
                places.extend(
                    all.iter()
                        .enumerate()
                        .map(|(place, game)| (game.id(), place)),
                );
            }
            for game in more {
                match places.get(&game.id()).map(|&place| &mut all[place]) {
                    Some(known) if game.score().merit() > known.score().merit() => *known = game,
                    Some(_) => {}
                    None => all.push(game),
                }
            }
            all
        };
        collections.reduce(join).unwrap_or_default()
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
        let collections = [
            vec![lost.clone(), other.clone()],
            vec![won.clone()],
            vec![lost],
        ];
        assert_eq!(AnyGame::best_of_each(collections.into_iter()), [won, other]);
    }
}
