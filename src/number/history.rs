//! Won rounds, as stored, and their statistics. `docs/storage.md` describes the frozen format.

use super::guess::Guess;
use super::narrowing::halving_limit;
use super::round::{Range, Round, Secret};
use crate::storage::Shelf;

pub const RESULTS: Shelf = Shelf {
    key: "palpite.number.results",
    is_valid: |line| Win::decode(line).is_some(),
    replaces: |_, _| false,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub round: Round,
    pub is_practice: bool,
}

impl Win {
    /// The id is the time and a random serial. The secret is the last try.
    pub fn encode(&self, now: i64, serial: u32) -> String {
        let source = if self.is_practice { "practice" } else { "api" };
        let mut line = format!("n{now}-{serial} {source} {}", self.round.secret().range().max());
        self.round.tries().iter().for_each(|number| line += &format!(" {number}"));
        line
    }

    pub fn decode(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let id = fields.next()?.strip_prefix('n')?;
        let is_practice = match fields.next()? {
            "practice" => true,
            "api" => false,
            _ => return None,
        };
        let max: u16 = fields.next()?.parse().ok()?;
        let range = Range::ALL.into_iter().find(|range| range.max() == max)?;
        let mut tries = Vec::new();
        for field in fields.take(usize::from(max) + 1) {
            tries.push(field.parse().ok()?);
        }

        let secret = Secret::new(*tries.last()?, range)?;
        let round = Round::replay(secret, tries.iter().copied().map(Guess::Number));
        let is_sound =
            round.tries() == tries && id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-'));
        is_sound.then_some(Self { round, is_practice })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Stats {
    pub games: usize,
    pub fewest_tries: Option<usize>,
    pub mean_tries_in_tenths: Option<usize>,
    /// Wins in one try, in two, and so on up to halving's limit; last, all that took longer.
    pub wins_by_tries: Vec<usize>,
}

impl Stats {
    pub fn of(wins: &[Win], range: Range, is_practice: bool) -> Self {
        let tries = wins
            .iter()
            .filter(|win| win.round.secret().range() == range && win.is_practice == is_practice)
            .map(|win| win.round.tries().len());
        let limit = halving_limit(range);
        let mut wins_by_tries = vec![0; limit + 1];
        tries.clone().for_each(|tries| wins_by_tries[limit.min(tries - 1)] += 1);

        let games = tries.clone().count();
        let mean_tries_in_tenths =
            (tries.clone().sum::<usize>() * 10 + games / 2).checked_div(games);
        Self { games, fewest_tries: tries.min(), mean_tries_in_tenths, wins_by_tries }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::arbitrary_texts;

    #[test]
    fn the_frozen_results_keep_ranges_and_practice_apart() {
        let stored = include_str!("../../tests/fixtures/storage-v1/palpite.number.results");
        let wins: Vec<_> =
            stored.lines().skip(1).map(|line| Win::decode(line).expect(line)).collect();
        assert_eq!(wins[0].encode(1_798_114_200, 7), stored.lines().nth(1).unwrap());

        let classic = Stats {
            games: 2,
            fewest_tries: Some(3),
            mean_tries_in_tenths: Some(75),
            wins_by_tries: vec![0, 0, 1, 0, 0, 0, 0, 0, 0, 1],
        };
        assert_eq!(Stats::of(&wins, Range::CLASSIC, false), classic);
        assert_eq!(Stats::of(&wins, Range::CLASSIC, true).fewest_tries, Some(1));
        assert_eq!(Range::ALL.map(|range| Stats::of(&wins, range, false).games), [0, 2, 1]);
    }

    #[test]
    fn only_a_round_that_could_have_been_played_is_read() {
        for line in [
            "n1-1 api 300",
            "n1-1 api 300 301",
            "n1-1 api 300 5 5",
            "n1-1 api 50 5",
            "n\n api 300 5",
        ] {
            assert_eq!(Win::decode(line), None, "{line}");
        }
        for tail in arbitrary_texts(&[" ", "1", "0", "99", "-"]) {
            assert!(
                Win::decode(&format!("n1-1 api 300 {tail}")).is_none_or(|win| win.round.is_won())
            );
        }
    }
}
