//! One mode's statistics, always computed from its recorded games.

use super::{Balances, StartingBalance, Streak, StreakState};
use crate::number::{Range, Rules};
use crate::stats::starting_balance::percent_of;
use crate::text::mean;
use crate::{Day, Mode, Score};

/// All include the starting balance, as far as it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    pub games: usize,
    pub percent_won: Option<usize>,
    /// Days for a daily, wins for any other mode.
    pub streak: Streak,
    pub mean_tries: Option<String>,
    /// Wins in one try, in two, and so on; last, those that took more than is usual or allowed.
    pub wins_by_tries: Vec<usize>,
    pub losses: usize,
}

impl Stats {
    pub fn of(mode: Mode, scores: &[Score], balances: &Balances, today: Day) -> Self {
        let balance = balances.latest();
        let results = scores.iter().filter(|score| score.counts());
        let tries = results
            .clone()
            .filter(|score| score.is_won())
            .map(|score| score.tries);

        let last = usual_tries(mode);
        let mut wins_by_tries = vec![0; last + 1];
        for tries in tries.clone() {
            wins_by_tries[last.min(tries - 1)] += 1;
        }
        let [brought_losses, brought_wins @ ..] = balance.map(|it| it.by_tries).unwrap_or_default();
        let mut total_tries: usize = tries.clone().sum();
        for (index, count) in brought_wins.into_iter().enumerate() {
            wins_by_tries[last.min(index)] += count;
            total_tries += (index + 1) * count;
        }
        let losses = results.clone().filter(|score| !score.is_won()).count() + brought_losses;
        let games = results.count() + balance.map_or(0, |balance| balance.games);
        let won = 100 * tries.count() + balance.map_or(0, StartingBalance::won);
        Self {
            games,
            percent_won: percent_of(won, games),
            streak: if mode.is_daily() {
                StreakState::of(scores, 1, &balances.streaks(), today).streak
            } else {
                Streak::of_wins(scores, today)
            },
            mean_tries: mean(total_tries, wins_by_tries.iter().sum()),
            wins_by_tries,
            losses,
        }
    }
}

/// The tries allowed or, where any number is, the most that good play needs.
fn usual_tries(mode: Mode) -> usize {
    let range = match mode {
        Mode::Number(_, range) | Mode::Practice(_, range) => range,
        _ => Range::CLASSIC,
    };
    mode.limit().unwrap_or(Rules::Plain.worst_case(range))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::Standing;
    use crate::score::Standing::*;
    use crate::testing::{daily_score, noon};

    fn scores(games: &[(Standing, usize)]) -> Vec<Score> {
        let score = |(day, &(standing, tries))| daily_score(day, standing, tries);
        (1..).zip(games).map(score).collect()
    }

    #[test]
    fn a_daily_counts_its_results_and_what_was_brought() {
        let scores = scores(&[(Won, 3), (Lost, 6), (Won, 6), (Won, 3), (Open, 1)]);
        let brought =
            StartingBalance::from_typed(["11", "91", "7", "8"], [""; 10], None, noon(5)).ok();
        let stats = Stats::of(
            Mode::DAILIES[1],
            &scores,
            &Balances(Vec::from_iter(brought)),
            Day(5),
        );
        let expected = Stats {
            games: 15,
            percent_won: Some(87),
            streak: Streak {
                current: 9,
                best: 9,
            },
            mean_tries: Some("4,0".into()),
            wins_by_tries: vec![0, 0, 2, 0, 0, 1, 0],
            losses: 1,
        };
        assert_eq!(stats, expected);
    }

    #[test]
    fn number_rounds_count_wins_and_group_the_long_ones() {
        let stats = Stats::of(
            Mode::Number(Rules::Plain, Range::ALL[0]),
            &scores(&[(Won, 5), (Won, 6), (Won, 20)]),
            &Balances::default(),
            Day(9),
        );
        assert_eq!(
            (stats.streak.current, stats.wins_by_tries),
            (3, vec![0, 0, 0, 0, 1, 2])
        );
        assert_eq!(
            Stats::of(Mode::PLAIN_NUMBER, &[], &Balances::default(), Day(9)).percent_won,
            None
        );
    }
}
