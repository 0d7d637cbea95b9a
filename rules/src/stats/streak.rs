//! Streaks. A day is kept if one of its dailies is won on that day or the next, and a streak is a
//! run of kept days. Games dated after today, which a wrong clock leaves, are in none.

use crate::{Day, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// A streak from another game. It is added to the run that reaches the day on which it was brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BroughtStreak {
    pub streak: Streak,
    pub on: Day,
    /// Usually equal to `on`. Some balances from earlier releases have an earlier day here, and the
    /// days from it to `on` need no win.
    pub since: Day,
}

impl BroughtStreak {
    /// That day needs no win here, since the player may have played the other game on it.
    fn excuses(self, day: Day) -> bool {
        self.streak.current > 0 && (self.since.min(self.on.plus(-1))..=self.on).contains(&day)
    }
}

/// A streak of days, as it stands today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StreakState {
    pub streak: Streak,
    /// The earliest day, yesterday or today, that the streak needs a win for and that can still be
    /// won.
    pub waits_on: Option<Day>,
    /// The day that ended the latest run, and that run's length.
    pub ended: Option<(Day, usize)>,
}

impl StreakState {
    /// `puzzles` is how many dailies can keep a day: 1 for one game's streak, or all of them for
    /// the overall streak.
    pub fn of(scores: &[Score], puzzles: usize, brought: &[BroughtStreak], today: Day) -> Self {
        let days = tally(scores, today);
        let mut run = Self::default();
        let mut own = 0;
        let mut added = 0;
        let mut at_risk = 0;
        for (day, Tally { is_kept, losses }) in (0..).map(Day).zip(days) {
            let brought_that_day = brought.iter().filter(|it| it.on == day);
            added = brought_that_day
                .map(|it| it.streak.current)
                .fold(added, usize::max);
            if is_kept {
                own += 1;
            } else if !brought.iter().any(|it| it.excuses(day)) {
                let length = at_risk.max(own + added);
                (own, added, at_risk) = (0, 0, length);
                if length > 0 && day >= today.plus(-1) && losses < puzzles {
                    run.waits_on = run.waits_on.or(Some(day));
                } else if length > 0 {
                    (run.waits_on, run.ended, at_risk) = (None, Some((day, length)), 0);
                }
            }
            run.streak.best = run.streak.best.max(own + added);
        }
        run.streak.current = at_risk.max(own + added);
        run.streak.best = brought
            .iter()
            .map(|it| it.streak.best)
            .fold(run.streak.best, usize::max);
        run
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    is_kept: bool,
    losses: usize,
}

/// How each day up to today stands, by its number.
fn tally(scores: &[Score], today: Day) -> Vec<Tally> {
    let mut days = vec![Tally::default(); today.0.max(0) as usize + 1];
    for score in scores {
        if let Some(day) = score.daily.and_then(|day| days.get_mut(day.0 as usize)) {
            day.is_kept |= score.keeps_its_day();
            day.losses += usize::from(score.is_over() && !score.is_won());
        }
    }
    days
}

impl Streak {
    /// For games that have no day: wins with no loss between them, however far apart.
    pub fn of_wins(scores: &[Score], today: Day) -> Self {
        let mut scores = scores.to_vec();
        scores.retain(|score| score.counts() && Day::at(score.played_at) <= today);
        // Storage has them in the order of arrival, which an import upsets.
        scores.sort_by_key(|score| score.played_at);
        scores.iter().fold(Self::default(), |streak, score| {
            let current = if score.is_won() {
                streak.current + 1
            } else {
                0
            };
            Self {
                current,
                best: streak.best.max(current),
            }
        })
    }
}

/// What follows the number in "1 dia" and "12 dias seguidos".
pub fn streak_unit(days: usize) -> &'static str {
    if days == 1 { "dia" } else { "dias seguidos" }
}

#[cfg(test)]
mod tests;
