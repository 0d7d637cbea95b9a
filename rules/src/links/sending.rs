//! Turns a game into a link for a friend, and replays the friends' games that a link carries.

use super::game_route::{SALT, SPELLINGS};
use super::{Duel, Entry, HASH_LIMIT};
use crate::word::{Boards, Spellings};
use crate::{AnyGame, Mode, PuzzleKind, SavedGame};

impl AnyGame {
    /// A finished game, for a link.
    pub fn entry(&self, name: &str, tag: Option<u16>) -> Entry {
        let moves = match self {
            Self::Number(round) => round.moves(),
            Self::Word(game) => game.moves(),
        };
        Entry {
            is_hard: self.score().is_hard,
            tag,
            ..Entry::new(name, moves)
        }
    }

    pub fn as_played(&self, entry: &Entry) -> Option<Self> {
        match self {
            Self::Number(round) => round
                .as_played(&entry.moves, entry.is_hard)
                .map(Self::Number),
            Self::Word(game) => game.as_played(&entry.moves, entry.is_hard).map(Self::Word),
        }
    }

    /// The best of the `rivals`' games of its puzzle, in words.
    pub fn score_to_beat(&self, rivals: &Duel) -> Option<String> {
        let games = rivals.0.iter().filter_map(|entry| self.as_played(entry));
        rivals.score_to_beat(&Vec::from_iter(games.map(|game| game.score())))
    }

    /// The link to its puzzle, with as many of the duel's games as a link has room for.
    pub fn hash(&self, spellings: &Spellings, mut duel: Duel) -> String {
        let puzzle = self.puzzle_hash(spellings);
        while puzzle.len() + duel.path().len() > HASH_LIMIT {
            duel.drop_oldest_answer();
        }
        puzzle + &duel.path()
    }

    fn puzzle_hash(&self, spellings: &Spellings) -> String {
        match (self, self.score().daily) {
            (_, Some(day)) => self.mode().hash_of_day(day),
            (Self::Number(round), None) => {
                let path = Mode::NumberChallenge(round.rules()).hash();
                format!("{path}/{}", round.challenge().code())
            }
            (Self::Word(game), None) => {
                let puzzle = game.puzzle();
                // The code says how many boards there are.
                let path = Mode::Word(Boards::One, PuzzleKind::Challenge).hash();
                let mut hash = format!("{path}/{}", puzzle.code());
                hash.extend(puzzle.salt().map(|salt| format!("/{SALT}/{salt}")));
                hash.extend(
                    spellings
                        .code(puzzle)
                        .map(|code| format!("/{SPELLINGS}/{code}")),
                );
                hash
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::arbitrary::{seeded, text_of};
    use crate::links::{GameRoute, Route, Target};
    use crate::number::{Draw, DrawnSecret, Guess, Rules, Source};
    use crate::testing::{MISSES, game, round};

    use crate::word::Game;

    fn link(played: &AnyGame) -> String {
        played.hash(
            &Spellings::default(),
            Duel(vec![played.entry("Ana", Some(7))]),
        )
    }

    #[test]
    fn a_game_of_either_kind_arrives_through_its_link_with_its_star() {
        let hard = Game::decode("r1 25 1798200000 6 termo:aulastermo").unwrap();
        let hard = AnyGame::Word(hard);
        let round = AnyGame::Number(round(7, Some(1), &[9, 7]));
        for (played, score) in [(hard, "2/6*"), (round, "2/15")] {
            let duel = GameRoute::of(Route::parse(&link(&played))).duel;
            assert_eq!(played.as_played(&duel.0[0]).unwrap().score().code(), score);
        }
    }

    /// Any game as far as its guesses take it, which may be nowhere.
    fn any_game() -> impl Strategy<Value = AnyGame> {
        let rules = select(Rules::ALL.to_vec());
        let number = (
            rules,
            1..=300u16,
            any::<u32>(),
            vec(1..=300u16, 0..20),
            any::<bool>(),
        )
            .prop_map(|(rules, number, chance, mut guesses, wins)| {
                let secret = round(number, None, &[])
                    .secret()
                    .under(rules, &|bound| chance % bound);
                let drawn = DrawnSecret {
                    secret,
                    draw: Draw {
                        source: Source::Site,
                        at: 0,
                        serial: chance,
                    },
                };
                let mut played = drawn.round(&[]);
                guesses.extend(wins.then_some(number));
                guesses
                    .into_iter()
                    .for_each(|guess| _ = played.play(Guess::parse(&guess.to_string()), 0));
                AnyGame::Number(played)
            });
        let words = (select(vec!["termo", "termo sinal"]), 0..6usize, 0..3).prop_map(
            |(answers, misses, end)| {
                let open = game(answers, &MISSES[..misses].join(" "));
                let won = || {
                    game(
                        answers,
                        &format!("{} {answers}", MISSES[..misses].join(" ")),
                    )
                };
                AnyGame::Word(
                    [
                        open.clone(),
                        open.revealed(crate::score::Standing::GaveUp, 0),
                        won(),
                    ][end as usize]
                        .clone(),
                )
            },
        );
        prop_oneof![number, words]
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_link_that_a_game_makes_opens(played in any_game(), name in text_of(&["Zé", "/", "🙂", ":"])) {
            let sent = Duel(vec![played.entry(&name, Some(1))]);
            let route = Route::parse(&played.hash(&Spellings::default(), sent.clone()));
            let GameRoute { target, duel, .. } = GameRoute::of(route);
            match (&played, target) {
                (AnyGame::Number(round), Target::Number(it)) => prop_assert_eq!(it.secret, round.secret()),
                (AnyGame::Word(game), Target::Words(it, _)) => prop_assert_eq!(it.answers(), game.puzzle().answers()),
                other => panic!("{other:?}"),
            }
            prop_assert_eq!(&duel, &sent);
            prop_assert!(sent.0.iter().all(|entry| played.as_played(entry).is_some()));
        }
    }

    #[test]
    fn an_endless_round_still_gives_a_link_that_opens() {
        let played = AnyGame::Number(
            round(7, Some(1), &[])
                .as_played(&("150,".repeat(1500) + "7"), false)
                .unwrap(),
        );
        let route = GameRoute::of(Route::parse(&link(&played)));
        assert!(matches!(route.target, Target::Number(_)) && route.duel.is_empty());
    }
}
