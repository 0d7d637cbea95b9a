//! A game of either kind, for what deals with both.

use crate::duel::{Duel, Entry};
use crate::link::HASH_LIMIT;
use crate::mode::Mode;
use crate::number::round::Round;
use crate::number::route::NumberRoute;
use crate::page::Page;
use crate::panel::Scene;
use crate::score::Score;
use crate::shelf::{Shelf, Unread};
use crate::word::game::Game;
use crate::word::route::WordRoute;
use crate::word::spelling::Spellings;
use crate::{number, word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    Number(Round),
    Word(Game),
}

/// A shelf of games, and how to read it.
pub type Source = (&'static Shelf, fn(&str) -> Result<Played, Unread>);

impl Played {
    /// Where a mode's results are.
    pub fn results_of(mode: Mode) -> &'static [Source] {
        match mode {
            Mode::Word(..) => &[(&word::record::RESULTS, |line| {
                word::record::decode_result(line).map(Self::Word)
            })],
            _ => &[
                (&number::record::PLAIN_RESULTS, |line| {
                    number::record::decode_plain(line).map(Self::Number)
                }),
                (&number::record::RESULTS, |line| {
                    number::record::decode_result(line).map(Self::Number)
                }),
            ],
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
            Self::Number(round) => number::telling::score(round),
            Self::Word(game) => word::telling::score_by_board(game),
        }
    }

    /// "11", or "6/7".
    pub fn short_score(&self) -> String {
        match self {
            Self::Number(round) => round.tries().len().to_string(),
            Self::Word(game) => word::telling::score(game),
        }
    }

    pub fn entry(&self, name: &str) -> Entry {
        match self {
            Self::Number(round) => Entry::new(name, round.moves()),
            Self::Word(game) => Entry::new(name, game.moves()),
        }
    }

    pub fn as_played(&self, entry: &Entry) -> Option<Self> {
        match self {
            Self::Number(round) => round.as_played(&entry.moves).map(Self::Number),
            Self::Word(game) => game.as_played(&entry.moves).map(Self::Word),
        }
    }

    /// The link to its puzzle. A duel too long for a link is left out.
    pub fn hash(&self, spellings: &Spellings, duel: Option<Duel>) -> String {
        let hash = match self {
            Self::Number(round) => NumberRoute::to_puzzle(round, duel).hash(),
            Self::Word(game) => WordRoute::to_puzzle(game.puzzle(), spellings, duel).hash(),
        };
        if hash.len() > HASH_LIMIT { self.hash(spellings, None) } else { hash }
    }
}

pub fn duel_in(hash: &str) -> Option<Duel> {
    match Page::of(hash) {
        Page::Word => WordRoute::parse(hash).duel().cloned(),
        _ => NumberRoute::parse(hash).duel().cloned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, round};

    fn sent(played: &Played) -> Option<Duel> {
        duel_in(&played.hash(
            &Spellings::default(),
            Some(Duel { rival: played.entry("Ana"), challenger: None }),
        ))
    }

    #[test]
    fn a_game_of_either_kind_arrives_through_its_link() {
        for played in
            [Played::Word(game("termo", "aulas termo")), Played::Number(round(7, Some(1), &[9, 7]))]
        {
            let rival = played.as_played(&sent(&played).unwrap().rival).unwrap();
            assert_eq!(rival.entry("Ana"), played.entry("Ana"));
        }
    }

    #[test]
    fn an_endless_round_still_gives_a_link_that_opens() {
        let played = Played::Number(round(7, Some(1), &[&[150; 500][..], &[7]].concat()));
        let duel = Duel { rival: played.entry("Ana"), challenger: None };
        let route = NumberRoute::parse(&played.hash(&Spellings::default(), Some(duel)));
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
            assert_eq!(Played::of_scene(&Scene { mode, record }).unwrap().score_text(), score);
        }
    }
}
