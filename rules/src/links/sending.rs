//! A game of either kind on its way to a friend, and a friend's coming back.

use super::duel::{Duel, Entry};
use super::link::HASH_LIMIT;
use super::number_route::NumberRoute;
use super::word_route::WordRoute;
use crate::any_game::AnyGame;
use crate::saved_game::SavedGame;
use crate::word::Spellings;

impl AnyGame {
    /// A finished game, for a link.
    pub fn entry(&self, name: &str, tag: Option<u16>) -> Entry {
        let moves = match self {
            Self::Number(round) => round.moves(),
            Self::Word(game) => game.moves(),
        };
        let mut entry = Entry::new(name, moves);
        entry.is_hard = self.score().is_hard;
        entry.tag = tag;
        entry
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
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::arbitrary::{seeded, text_of};
    use crate::links::Route;
    use crate::mode::Kind;
    use crate::number::{DrawnSecret, Guess, Rules, Source};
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
        for (played, duel, score) in [
            (
                &hard,
                WordRoute::of(Route::parse(&link(&hard))).duel(),
                "2/6*",
            ),
            (
                &round,
                NumberRoute::of(Route::parse(&link(&round))).duel(),
                "2/15",
            ),
        ] {
            assert_eq!(
                played
                    .as_played(&duel.unwrap().0[0])
                    .unwrap()
                    .score()
                    .code(),
                score
            );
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
                    source: Source::Site,
                    drawn_at: 0,
                    serial: chance,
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
            let duel = match (&played, NumberRoute::of(route.clone()), WordRoute::of(route)) {
                (AnyGame::Number(round), NumberRoute::Challenge(it, duel), _) if it.secret == round.secret() => duel,
                (AnyGame::Word(game), _, WordRoute::Challenge(it, _, duel)) if it.answers() == game.puzzle().answers() => duel,
                other => panic!("{other:?}"),
            };
            prop_assert_eq!(&duel.unwrap_or_default(), &sent);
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
        let route = NumberRoute::of(Route::parse(&link(&played)));
        assert!(
            matches!(route, NumberRoute::Challenge(_, None)),
            "{route:?}"
        );
    }

    #[test]
    fn a_broken_link_has_the_kind_that_it_was_after() {
        for (path, kind) in [("diaria/x", Kind::Daily), ("desafio/x", Kind::Challenge)] {
            let number = NumberRoute::of(Route::parse(&format!("#/numero/{path}")));
            assert_eq!(number.mode().kind(), kind);
            let word = WordRoute::of(Route::parse(&format!("#/palavra/{path}")));
            assert_eq!(word.mode().kind(), kind);
        }
    }
}
