//! A game of either kind, for what deals with both.

use std::collections::HashMap;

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
    const WORD_LOSSES: Source = (&word::record::GIVEN_UP, Self::WORD_RESULTS.1);
    const ROUND_RESULTS: Source =
        (&number::record::RESULTS, |line| number::record::decode_result(line).map(Self::Number));
    const ROUND_LOSSES: Source = (&number::record::LOSSES, Self::ROUND_RESULTS.1);
    const PLAIN_RESULTS: Source = (&number::record::PLAIN_RESULTS, |line| {
        number::record::decode_plain(line).map(Self::Number)
    });
    /// Where the dailies' results are. In both games their ids start alike.
    pub const DAILY_RESULTS: [Source; 4] =
        [Self::WORD_RESULTS, Self::WORD_LOSSES, Self::ROUND_RESULTS, Self::ROUND_LOSSES];

    /// Where a mode's results are.
    pub fn results_of(mode: Mode) -> &'static [Source] {
        match mode {
            Mode::Word(..) => &[Self::WORD_RESULTS, Self::WORD_LOSSES],
            _ => &[Self::PLAIN_RESULTS, Self::ROUND_RESULTS, Self::ROUND_LOSSES],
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

    /// The games of several shelves. Where two hold the same puzzle, the result of more merit stays.
    pub fn best_of_each(shelves: impl Iterator<Item = Vec<Self>>) -> Vec<Self> {
        let join = |mut all: Vec<Self>, more: Vec<Self>| {
            let mut places = HashMap::new();
            if !more.is_empty() {
                places.extend(all.iter().enumerate().map(|(place, game)| (game.id(), place)));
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
        shelves.reduce(join).unwrap_or_default()
    }

    /// Its line on the shelf of open games, once hard mode is left.
    pub fn out_of_hard_mode(self) -> String {
        match self {
            Self::Number(round) => number::record::encode_open(&round.with_hard_mode(false)),
            Self::Word(game) => word::record::encode_open(&game.with_hard_mode(false)),
        }
    }

    /// The same puzzle has the same id on every device.
    pub fn id(&self) -> String {
        match self {
            Self::Number(round) => number::record::id(round),
            Self::Word(game) => word::record::id(game.puzzle()),
        }
    }

    /// `None` for a game that was given up, which is no score to beat.
    pub fn entry(&self, name: &str, tag: Option<u16>) -> Option<Entry> {
        let moves = match self {
            Self::Number(round) => round.moves(),
            Self::Word(game) if game.is_given_up() => return None,
            Self::Word(game) => game.moves(),
        };
        let mut entry = Entry::new(name, moves);
        (entry.is_hard, entry.tag) = (self.score().is_hard, tag);
        Some(entry)
    }

    pub fn as_played(&self, entry: &Entry) -> Option<Self> {
        match self {
            Self::Number(round) => round.as_played(&entry.moves, entry.is_hard).map(Self::Number),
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
        played.hash(&Spellings::default(), Duel(vec![played.entry("Ana", Some(7)).unwrap()]))
    }

    #[test]
    fn a_game_of_either_kind_arrives_through_its_link_with_its_star() {
        let hard = word::record::decode("r1 25 1798200000 6 termo:aulastermo").unwrap();
        let (hard, round) = (AnyGame::Word(hard), AnyGame::Number(round(7, Some(1), &[9, 7])));
        for (played, duel, score) in [
            (&hard, WordRoute::parse(&link(&hard)).duel(), "2/6*"),
            (&round, NumberRoute::parse(&link(&round)).duel(), "2/15"),
        ] {
            assert_eq!(played.as_played(&duel.unwrap().0[0]).unwrap().score().code(), score);
        }
    }

    #[test]
    fn an_endless_round_still_gives_a_link_that_opens() {
        let played = AnyGame::Number(
            round(7, Some(1), &[]).as_played(&("150,".repeat(500) + "7"), false).unwrap(),
        );
        let route = NumberRoute::parse(&link(&played));
        assert!(matches!(route, NumberRoute::Challenge(_, None)), "{route:?}");
    }

    #[test]
    fn a_scene_gives_its_game_and_score() {
        let (game, round) =
            (crate::testing::game("termo", "torta termo"), crate::testing::round(5, None, &[5]));
        for (mode, record, score) in [
            (Mode::of_puzzle(game.puzzle()), word::record::encode(&game), "2/6"),
            (Mode::of_round(&round), number::record::encode(&round), "em 1 tentativa"),
        ] {
            assert_eq!(AnyGame::of_scene(&Scene { mode, record }).unwrap().score().code(), score);
        }
    }

    #[test]
    fn a_puzzle_on_two_shelves_counts_once() {
        let (won, lost) = (round(7, Some(1), &[7]), round(7, Some(1), &[9; 15]));
        let [won, lost, other] = [won, lost, round(8, None, &[8])].map(AnyGame::Number);
        let shelves = [vec![lost.clone(), other.clone()], vec![won.clone()], vec![lost]];
        assert_eq!(AnyGame::best_of_each(shelves.into_iter()), [won, other]);
    }
}
