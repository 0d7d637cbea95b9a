//! One mode's statistics, always computed from its recorded games.

use crate::brought::Brought;
use crate::day::Day;
use crate::mode::Mode;
use crate::number::secret::Range;
use crate::number::strategy::worst_case;
use crate::score::Score;
use crate::streak::Streak;
use crate::text::mean;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// These and the streak include what was brought, whose tries are unknown.
    pub games: usize,
    pub wins: usize,
    /// Days for a daily, wins for any other mode.
    pub streak: Streak,
    pub mean_tries: Option<String>,
    pub fewest_tries: Option<usize>,
    /// Wins in one try, in two, and so on; last, the losses, or the wins that took longer.
    pub histogram: Vec<usize>,
}

impl Stats {
    pub fn of(mode: Mode, scores: &[Score], brought: Option<Brought>, today: Day) -> Self {
        let results = scores.iter().filter(|score| score.is_over());
        let tries = results.clone().filter(|score| score.is_won()).map(|score| score.tries);

        let last = usual_tries(mode);
        let mut histogram = vec![0; last + 1];
        for score in results.clone() {
            histogram[if score.is_won() { last.min(score.tries - 1) } else { last }] += 1;
        }
        let [brought_games, brought_wins, ..] = brought.map_or([0; 4], Brought::figures);
        Self {
            games: results.count() + brought_games,
            wins: tries.clone().count() + brought_wins,
            streak: match mode.is_daily() {
                true => Streak::of_days(scores, brought.map(|brought| brought.head_start), today),
                false => Streak::of_wins(scores, today),
            },
            mean_tries: mean(tries.clone().sum(), tries.clone().count()),
            fewest_tries: tries.min(),
            histogram,
        }
    }

    /// Rounded down, so that only a perfect record reads 100.
    pub fn percent_won(&self) -> Option<usize> {
        (100 * self.wins).checked_div(self.games)
    }
}

/// The tries allowed or, for numbers, the most that good play needs.
fn usual_tries(mode: Mode) -> usize {
    match mode {
        Mode::Word(boards, _) => boards.tries(),
        Mode::Number(range) | Mode::Practice(range) => worst_case(range, false),
        Mode::Liar | Mode::NumberDaily | Mode::NumberChallenge => worst_case(Range::CLASSIC, true),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::Standing::{self, *};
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
        let brought = Brought::from_typed(["11", "10", "7", "8"], None, &scores, noon(5)).ok();
        let stats = Stats::of(Mode::DAILIES[1], &scores, brought, Day(5));
        let expected = Stats {
            games: 15,
            wins: 13,
            streak: Streak { current: 9, best: 9 },
            mean_tries: Some("4,0".into()),
            fewest_tries: Some(3),
            histogram: vec![0, 0, 2, 0, 0, 1, 1],
        };
        assert_eq!((stats.percent_won(), stats), (Some(86), expected));
    }

    #[test]
    fn number_rounds_count_wins_and_group_the_long_ones() {
        let stats = Stats::of(
            Mode::Number(Range::ALL[0]),
            &scores(&[(Won, 5), (Won, 6), (Won, 20)]),
            None,
            Day(9),
        );
        assert_eq!((stats.streak.current, stats.histogram), (3, vec![0, 0, 0, 0, 1, 2]));
        assert_eq!(Stats::of(Mode::Liar, &[], None, Day(9)).percent_won(), None);
    }
}
