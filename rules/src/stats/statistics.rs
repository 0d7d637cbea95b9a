//! One mode's statistics, always computed from its recorded games.

use crate::calendar::day::Day;
use crate::calendar::streak::Streak;
use crate::mode::Mode;
use crate::number::rules::Rules;
use crate::number::secret::Range;
use crate::stats::score::Score;
use crate::stats::starting_balance::{StartingBalance, percent_of};
use crate::text::mean;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// These and the streak include the starting balance, whose tries are unknown.
    pub games: usize,
    pub percent_won: Option<usize>,
    /// Days for a daily, wins for any other mode.
    pub streak: Streak,
    pub mean_tries: Option<String>,
    pub fewest_tries: Option<usize>,
    /// Wins in one try, in two, and so on; last, the losses, or the wins that took longer.
    pub histogram: Vec<usize>,
}

impl Stats {
    pub fn of(mode: Mode, scores: &[Score], balance: Option<StartingBalance>, today: Day) -> Self {
        let results = scores.iter().filter(|score| score.is_over());
        let tries = results.clone().filter(|score| score.is_won()).map(|score| score.tries);

        let last = usual_tries(mode);
        let mut histogram = vec![0; last + 1];
        for score in results.clone() {
            histogram[if score.is_won() { last.min(score.tries - 1) } else { last }] += 1;
        }
        let games = results.count() + balance.map_or(0, |balance| balance.games);
        let won = 100 * tries.clone().count() + balance.map_or(0, StartingBalance::won);
        Self {
            games,
            percent_won: percent_of(won, games),
            streak: match mode.is_daily() {
                true => Streak::of_days(scores, balance.map(|balance| balance.head_start), today),
                false => Streak::of_wins(scores, today),
            },
            mean_tries: mean(tries.clone().sum(), tries.clone().count()),
            fewest_tries: tries.min(),
            histogram,
        }
    }
}

/// The tries allowed or, for numbers, the most that good play needs.
fn usual_tries(mode: Mode) -> usize {
    match mode {
        Mode::Word(boards, _) => boards.tries(),
        Mode::Number(rules, range) => rules.worst_case(range),
        Mode::Practice(range) => Rules::Plain.worst_case(range),
        Mode::NumberDaily | Mode::NumberChallenge => Rules::Liar.worst_case(Range::CLASSIC),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::score::Standing::{self, *};
    use crate::testing::noon;

    fn scores(games: &[(Standing, usize)]) -> Vec<Score> {
        let score = |(day, &(standing, tries))| Score {
            standing,
            tries,
            daily: Some(Day(day)),
            began: Day(day),
            played_at: noon(day),
        };
        (1..).zip(games).map(score).collect()
    }

    #[test]
    fn a_daily_counts_its_results_and_what_was_brought() {
        let scores = scores(&[(Won, 3), (Lost, 6), (Won, 6), (Won, 3), (Open, 1)]);
        let brought =
            StartingBalance::from_typed(["11", "91", "7", "8"], None, &scores, noon(5)).ok();
        let stats = Stats::of(Mode::DAILIES[1], &scores, brought, Day(5));
        let expected = Stats {
            games: 15,
            percent_won: Some(87),
            streak: Streak { current: 9, best: 9 },
            mean_tries: Some("4,0".into()),
            fewest_tries: Some(3),
            histogram: vec![0, 0, 2, 0, 0, 1, 1],
        };
        assert_eq!(stats, expected);
    }

    #[test]
    fn number_rounds_count_wins_and_group_the_long_ones() {
        let stats = Stats::of(
            Mode::Number(Rules::Plain, Range::ALL[0]),
            &scores(&[(Won, 5), (Won, 6), (Won, 20)]),
            None,
            Day(9),
        );
        assert_eq!((stats.streak.current, stats.histogram), (3, vec![0, 0, 0, 0, 1, 2]));
        assert_eq!(Stats::of(Mode::PLAIN_NUMBER, &[], None, Day(9)).percent_won, None);
    }
}
