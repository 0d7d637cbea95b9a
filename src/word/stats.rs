//! Statistics, always computed from the recorded results.

use std::collections::BinaryHeap;

use super::day::Day;
use super::game::Game;
use super::puzzle::{Boards, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Random,
    Daily,
    Challenge,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Random, Self::Daily, Self::Challenge];

    fn of(game: &Game) -> Self {
        match game.puzzle().origin() {
            Origin::Random { .. } => Self::Random,
            Origin::Daily(_) => Self::Daily,
            Origin::Challenge => Self::Challenge,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    fn extend(&mut self) {
        self.current += 1;
        self.best = self.best.max(self.current);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub games: usize,
    pub wins: usize,
    /// Wins in one try, in two, and so on.
    pub wins_by_tries: Vec<usize>,
    /// Consecutive days with a win.
    pub day_streak: Streak,
    /// Wins with no loss between them, however far apart.
    pub win_streak: Streak,
}

impl Stats {
    pub fn of(results: &[Game], kind: Kind, boards: Boards, today: Day) -> Self {
        let in_mode =
            results.iter().filter(|game| Kind::of(game) == kind && game.boards() == boards);
        let mut stats = Self { wins_by_tries: vec![0; boards.tries()], ..Self::default() };
        let mut last_win: Option<Day> = None;

        for game in in_order(in_mode.collect()) {
            let is_won = game.is_won();
            stats.games += 1;
            if is_won {
                stats.wins += 1;
                stats.wins_by_tries[game.guesses().len() - 1] += 1;
            }

            let Some(day) = game.streak_day() else { continue };
            if !is_won {
                stats.win_streak.current = 0;
                // Other modes can still be won later in the day.
                if kind == Kind::Daily {
                    stats.day_streak.current = 0;
                }
                continue;
            }
            stats.win_streak.extend();
            if last_win.is_some_and(|last| last.plus(1) < day) {
                stats.day_streak.current = 0;
            }
            if last_win.replace(day) != Some(day) {
                stats.day_streak.extend();
            }
        }

        if last_win.is_some_and(|last| last.plus(1) < today) {
            stats.day_streak.current = 0;
        }
        stats
    }
}

/// Oldest first. Storage has them in the order of arrival, which an import upsets.
pub fn in_order(games: Vec<&Game>) -> Vec<&Game> {
    let key = |(index, game): (usize, &&Game)| (game.streak_day(), game.played_at(), index);
    let mut keys: Vec<_> = games.iter().enumerate().map(key).collect();
    if !keys.is_sorted() {
        // A heap sorts in far less code than `sort` does.
        keys = BinaryHeap::from(keys).into_sorted_vec();
    }
    keys.into_iter().map(|(.., index)| games[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word::puzzle::Puzzle;
    use crate::word::tests::{MISSES, noon, word};

    fn result(origin: Origin, began: i32, ended: i32, misses: usize) -> Game {
        let mut game = Game::new(Puzzle::new(origin, vec![word("termo")]).unwrap(), Day(began));
        for guess in MISSES[..misses].iter().chain(&["termo"]) {
            _ = game.play(word(guess), noon(ended));
        }
        game
    }

    fn daily(day: i32, misses: usize) -> Game {
        result(Origin::Daily(Day(day)), day, day, misses)
    }

    /// Current and best, of days and then of wins.
    fn streaks(results: &[Game], kind: Kind, today: i32) -> [usize; 4] {
        let Stats { day_streak, win_streak, .. } =
            Stats::of(results, kind, Boards::One, Day(today));
        [day_streak.current, day_streak.best, win_streak.current, win_streak.best]
    }

    #[test]
    fn counts_games_wins_and_tries_of_one_mode() {
        let results = [daily(1, 2), daily(2, 6), daily(3, 2), result(Origin::Challenge, 3, 3, 0)];
        let stats = Stats::of(&results, Kind::Daily, Boards::One, Day(3));
        assert_eq!((stats.games, stats.wins, stats.wins_by_tries), (3, 2, vec![0, 0, 2, 0, 0, 0]));
        assert_eq!(Stats::of(&results, Kind::Daily, Boards::Two, Day(3)).games, 0);
    }

    #[test]
    fn a_missed_day_ends_only_the_streak_of_days_and_a_loss_ends_both() {
        let mut results = vec![daily(3, 0), daily(1, 0), daily(2, 0)];
        assert_eq!(streaks(&results, Kind::Daily, 4), [3, 3, 3, 3]);
        assert_eq!(streaks(&results, Kind::Daily, 5), [0, 3, 3, 3]);
        results.push(daily(5, 0));
        assert_eq!(streaks(&results, Kind::Daily, 5), [1, 3, 4, 4]);
        results.push(daily(6, 6));
        assert_eq!(streaks(&results, Kind::Daily, 6), [0, 3, 0, 4]);
    }

    #[test]
    fn the_archive_mends_no_streak_but_running_past_midnight_counts() {
        for (began, ended, expected) in [(3, 3, [1, 1, 2, 2]), (2, 9, [1, 1, 2, 2]), (2, 3, [3; 4])]
        {
            let results =
                [daily(1, 0), daily(3, 0), result(Origin::Daily(Day(2)), began, ended, 0)];
            assert_eq!(streaks(&results, Kind::Daily, 3), expected);
        }
    }

    #[test]
    fn random_games_count_a_day_once_and_a_loss_does_not_undo_it() {
        let results = [(1, 0), (1, 0), (2, 6), (2, 0), (2, 6)]
            .map(|(day, misses)| result(Origin::Random { serial: 0 }, day, day, misses));
        assert_eq!(streaks(&results, Kind::Random, 2), [2, 2, 0, 2]);
    }
}
