//! A game of either kind, for what deals with both.

use crate::links::duel::{Duel, Entry};
use crate::links::link::HASH_LIMIT;
use crate::links::number_route::NumberRoute;
use crate::links::word_route::WordRoute;
use crate::mode::Mode;
use crate::number::round::Round;
use crate::page::message::Scene;
use crate::records::shelf::{Shelf, Unread};
use crate::stats::score::Score;
use crate::word::game::Game;
use crate::word::spelling::Spellings;
use crate::{number, word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Number(Round),
    Word(Game),
}

/// A shelf of games, and how to read it.
pub type Source = (&'static Shelf, fn(&str) -> Result<AnyGame, Unread>);

impl AnyGame {
    const WORD_RESULTS: Source =
        (&word::record::RESULTS, |line| word::record::decode_result(line).map(Self::Word));
    const ROUND_RESULTS: Source =
        (&number::record::RESULTS, |line| number::record::decode_result(line).map(Self::Number));
    const PLAIN_RESULTS: Source = (&number::record::PLAIN_RESULTS, |line| {
        number::record::decode_plain(line).map(Self::Number)
    });
    /// Where the dailies' results are. In both games their ids start alike.
    pub const DAILY_RESULTS: [Source; 2] = [Self::WORD_RESULTS, Self::ROUND_RESULTS];

    /// Where a mode's results are.
    pub fn results_of(mode: Mode) -> &'static [Source] {
        match mode {
            Mode::Word(..) => &[Self::WORD_RESULTS],
            _ => &[Self::PLAIN_RESULTS, Self::ROUND_RESULTS],
        }
    }

    /// Where its games under way are.
    pub fn open_of(mode: Mode) -> Source {
        match mode {
            Mode::Word(..) => {
                (&word::record::OPEN, |line| word::record::decode_open(line).map(Self::Word))
            }
            _ => {
                (&number::record::OPEN, |line| number::record::decode_open(line).map(Self::Number))
            }
        }
    }

    pub fn of_scene(scene: &Scene) -> Option<Self> {
        match scene.mode {
            Mode::Word(..) => word::record::decode(&scene.record).ok().map(Self::Word),
            _ => number::record::decode(&scene.record).ok().map(Self::Number),
        }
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

    /// "11 tentativas", or "6/7 (4 · 6)".
    pub fn score_text(&self) -> String {
        match self {
            Self::Number(round) => number::wording::score(round),
            Self::Word(game) => word::wording::score_by_board(game),
        }
    }

    /// "11", or "6/7".
    pub fn short_score(&self) -> String {
        match self {
            Self::Number(round) => round.tries().len().to_string(),
            Self::Word(game) => word::wording::score(game),
        }
    }

    /// The same puzzle has the same id on every device.
    pub fn id(&self) -> String {
        match self {
            Self::Number(round) => number::record::id(round),
            Self::Word(game) => word::record::id(game.puzzle()),
        }
    }

    pub fn entry(&self, name: &str, tag: Option<u16>) -> Entry {
        let (moves, is_hard) = match self {
            Self::Number(round) => (round.moves(), false),
            Self::Word(game) => (game.moves(), game.is_hard()),
        };
        let mut entry = Entry::new(name, moves);
        (entry.is_hard, entry.tag) = (is_hard, tag);
        entry
    }

    pub fn as_played(&self, entry: &Entry) -> Option<Self> {
        match self {
            Self::Number(round) => round.as_played(&entry.moves).map(Self::Number),
            Self::Word(game) => game.as_played(&entry.moves, entry.is_hard).map(Self::Word),
        }
    }

    /// The link to its puzzle, with as many of the duel's games as a link has room for.
    pub fn hash(&self, spellings: &Spellings, mut duel: Duel) -> String {
        loop {
            let games = Some(duel.clone()).filter(|duel| !duel.0.is_empty());
            let hash = match self {
                Self::Number(round) => NumberRoute::to_puzzle(round, games).hash(),
                Self::Word(game) => WordRoute::to_puzzle(game.puzzle(), spellings, games).hash(),
            };
            if hash.len() <= HASH_LIMIT {
                return hash;
            }
            duel.drop_oldest_answer();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    fn link(played: &AnyGame) -> String {
        played.hash(&Spellings::default(), Duel(vec![played.entry("Ana", Some(7))]))
    }

    #[test]
    fn a_game_of_either_kind_arrives_through_its_link_with_its_star() {
        let hard = word::record::decode("r1 25 1798200000 6 termo:aulastermo").unwrap();
        let (hard, round) = (AnyGame::Word(hard), AnyGame::Number(round(7, Some(1), &[9, 7])));
        for (played, duel, score) in [
            (&hard, WordRoute::parse(&link(&hard)).duel(), "2/6*"),
            (&round, NumberRoute::parse(&link(&round)).duel(), "2 tentativas"),
        ] {
            assert_eq!(played.as_played(&duel.unwrap().0[0]).unwrap().score_text(), score);
        }
    }

    #[test]
    fn an_endless_round_still_gives_a_link_that_opens() {
        let played = AnyGame::Number(round(7, Some(1), &[&[150; 500][..], &[7]].concat()));
        let route = NumberRoute::parse(&link(&played));
        assert!(matches!(route, NumberRoute::Challenge(_, None)), "{route:?}");
    }

    #[test]
    fn a_scene_gives_its_game_and_score() {
        let (game, round) =
            (crate::testing::game("termo", "torta termo"), crate::testing::round(5, None, &[5]));
        for (mode, record, score) in [
            (Mode::of_puzzle(game.puzzle()), word::record::encode(&game), "2/6"),
            (Mode::of_round(&round), number::record::encode(&round), "1 tentativa"),
        ] {
            assert_eq!(AnyGame::of_scene(&Scene { mode, record }).unwrap().score_text(), score);
        }
    }
}
