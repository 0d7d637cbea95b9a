//! A game of either kind on its way to a friend, and a friend's coming back.

use super::duel::{Duel, Entry};
use super::link::HASH_LIMIT;
use super::number_route::NumberRoute;
use super::word_route::WordRoute;
use crate::any_game::AnyGame;
use crate::word::Spellings;

impl AnyGame {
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
    use crate::links::Route;
    use crate::mode::Kind;
    use crate::number::Range;
    use crate::testing::round;
    use crate::word;

    fn link(played: &AnyGame) -> String {
        played.hash(&Spellings::default(), Duel(vec![played.entry("Ana", Some(7)).unwrap()]))
    }

    #[test]
    fn a_game_of_either_kind_arrives_through_its_link_with_its_star() {
        let hard = word::decode("r1 25 1798200000 6 termo:aulastermo").unwrap();
        let (hard, round) = (AnyGame::Word(hard), AnyGame::Number(round(7, Some(1), &[9, 7])));
        for (played, duel, score) in [
            (&hard, WordRoute::of(Route::parse(&link(&hard))).duel(), "2/6*"),
            (&round, NumberRoute::of(Route::parse(&link(&round))).duel(), "2/15"),
        ] {
            assert_eq!(played.as_played(&duel.unwrap().0[0]).unwrap().score().code(), score);
        }
    }

    #[test]
    fn an_endless_round_still_gives_a_link_that_opens() {
        let played = AnyGame::Number(
            round(7, Some(1), &[]).as_played(&("150,".repeat(1500) + "7"), false).unwrap(),
        );
        let route = NumberRoute::of(Route::parse(&link(&played)));
        assert!(matches!(route, NumberRoute::Challenge(_, None)), "{route:?}");
    }

    #[test]
    fn a_broken_link_has_the_kind_that_it_was_after() {
        for (path, kind) in [("diaria/x", Kind::Daily), ("desafio/x", Kind::Challenge)] {
            let number = NumberRoute::of(Route::parse(&format!("#/numero/{path}")));
            assert_eq!(number.mode(Range::CLASSIC).kind(), kind);
            let word = WordRoute::of(Route::parse(&format!("#/palavra/{path}")));
            assert_eq!(word.mode().kind(), kind);
        }
    }
}
