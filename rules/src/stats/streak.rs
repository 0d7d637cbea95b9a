//! Runs of wins. Games dated after today, which a wrong clock leaves, are in none.

use crate::calendar::Day;
use crate::mode::Mode;
use crate::score::{Score, Standing};

/// A missed day can be mended once in this many.
const DAYS_BETWEEN_MENDS: i32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// A streak of days, and what has lately happened to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub streak: Streak,
    pub ended: Option<Ended>,
}

/// The latest streak that ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ended {
    pub on: Day,
    pub length: usize,
    /// Winning that day's puzzle today would bring it back.
    pub can_be_mended: bool,
}

/// A streak from another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    pub streak: Streak,
    /// The first day whose result counts in it.
    pub since: Day,
    /// Up to this day only a loss ends it, since the player may have been in the other game.
    pub brought_on: Day,
}

impl HeadStart {
    /// Placed so that the next win goes on from it, whichever day's puzzle that is.
    pub fn new(streak: Streak, scores: &[Score], today: Day) -> Self {
        let standings = by_day(scores, 1, today);
        let run = Streak::of_days(scores, None, today).current;
        let last_win = standings.iter().rposition(|&day| day == Some(Standing::Won));
        let since = match (last_win.filter(|_| run > 0), &standings[..]) {
            (Some(last), _) => Day((last + 1 - run) as i32),
            (_, [.., Some(Standing::Lost)]) => today.plus(1),
            (_, [.., Some(Standing::Open), _]) => today.plus(-1),
            _ => today,
        };
        Self { streak, since, brought_on: today }
    }

    pub fn is_still_going(self, scores: &[Score], today: Day) -> bool {
        let days = |head_start| Streak::of_days(scores, head_start, today).current;
        days(Some(self)) >= days(None) + self.streak.current
    }
}

impl Streak {
    /// Wins with no loss between them, however far apart.
    pub fn of_wins(scores: &[Score], today: Day) -> Self {
        let mut scores = scores.to_vec();
        scores.retain(|score| score.is_over() && Day::at(score.played_at) <= today);
        // Storage has them in the order of arrival, which an import upsets.
        scores.sort_by_key(|score| score.played_at);
        let mut streak = Self::default();
        for score in scores {
            streak.go_to(if score.is_won() { streak.current + 1 } else { 0 });
        }
        streak
    }

    /// Days running on which one mode's daily was won. `scores` has its open games too.
    pub fn of_days(scores: &[Score], head_start: Option<HeadStart>, today: Day) -> Self {
        Run::walk(scores, 1, head_start, today).streak
    }

    fn go_to(&mut self, current: usize) {
        *self = Self { current, best: self.best.max(current) };
    }
}

impl Run {
    /// Days running on which any daily was won. Of the streaks brought, the one that goes furthest counts.
    pub fn of_all_dailies(scores: &[Score], head_starts: &[HeadStart], today: Day) -> Self {
        let walk = |head_start| Self::walk(scores, Mode::DAILIES.len(), head_start, today);
        let own = walk(None);
        let runs = Vec::from_iter(head_starts.iter().map(|&it| walk(Some(it))).chain([own]));
        let at_stake = |run: &&Self| {
            let to_mend = run.ended.filter(|ended| ended.can_be_mended).map_or(0, |it| it.length);
            (run.streak.current + to_mend, run.ended.map(|ended| (ended.on, ended.length)))
        };
        let mut run = runs.iter().max_by_key(at_stake).copied().unwrap_or(own);
        run.streak.best = runs.iter().map(|run| run.streak.best).max().unwrap_or(0);
        run
    }

    /// Each day has that many `puzzles`, and a win in any will do.
    fn walk(scores: &[Score], puzzles: usize, head_start: Option<HeadStart>, today: Day) -> Self {
        let standings = by_day(scores, puzzles, today);
        let is_won = |day: usize| standings.get(day) == Some(&Some(Standing::Won));
        let is_pending = |day: usize| match standings[day] {
            None => day + 1 == standings.len(),
            Some(Standing::Open) => {
                day + 1 == standings.len() || day + 2 == standings.len() && !is_won(day + 1)
            }
            Some(_) => false,
        };
        let won_a_day_late = Vec::from_iter(scores.iter().filter_map(|score| score.day_mended()));

        let Self { mut streak, mut ended } = Self::default();
        let mut last_mended: Option<Day> = None;
        for (day, standing) in standings.iter().enumerate() {
            let date = Day(day as i32);
            if let Some(head_start) = head_start.filter(|it| it.since == date) {
                streak.go_to(streak.current.max(head_start.streak.current));
            }
            let is_excused = *standing != Some(Standing::Lost)
                && head_start.is_some_and(|it| (it.since..=it.brought_on).contains(&date));
            let may_mend = date < today
                && last_mended.is_none_or(|last| date >= last.plus(DAYS_BETWEEN_MENDS));
            match streak.current {
                length if is_won(day) => streak.go_to(length + 1),
                0 => {}
                _ if is_excused => {}
                length if may_mend && won_a_day_late.contains(&date) => {
                    last_mended = Some(date);
                    streak.go_to(length + 1);
                }
                _ if is_pending(day) => {}
                length => {
                    let can_be_mended = may_mend && date.plus(1) == today;
                    ended = Some(Ended { on: date, length, can_be_mended });
                    streak.go_to(0);
                }
            }
        }
        if let Some(head_start) = head_start {
            if head_start.since == today.plus(1) {
                streak.go_to(streak.current.max(head_start.streak.current));
            }
            streak.best = streak.best.max(head_start.streak.best);
        }
        Self { streak, ended }
    }
}

/// How each day up to today stands, by its number. A day is lost only when all its `puzzles` are.
fn by_day(scores: &[Score], puzzles: usize, today: Day) -> Vec<Option<Standing>> {
    let mut days = vec![Vec::new(); today.0.max(0) as usize + 1];
    for score in scores.iter().filter(|score| score.is_begun() && !score.is_archive()) {
        if let Some(standings) = score.daily.and_then(|day| days.get_mut(day.0 as usize)) {
            standings.push(score.standing);
        }
    }
    let of_day = |standings: Vec<Standing>| {
        let losses = standings.iter().filter(|&&it| it == Standing::Lost).count();
        match losses >= puzzles {
            _ if standings.contains(&Standing::Won) => Some(Standing::Won),
            true => Some(Standing::Lost),
            false => standings.contains(&Standing::Open).then_some(Standing::Open),
        }
    };
    days.into_iter().map(of_day).collect()
}

/// What follows the number in "1 dia" and "12 dias seguidos".
pub fn streak_unit(days: usize) -> &'static str {
    if days == 1 { "dia" } else { "dias seguidos" }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;
    use crate::testing::{daily_score, noon};

    /// A character a day from day 1: Won, Lost, Open, won the next day to Mend it, won later in the
    /// Archive, or not played.
    fn scores(days: &str) -> Vec<Score> {
        let score = |(day, sign)| {
            let (standing, began) = match sign {
                'W' => (Standing::Won, day),
                'L' => (Standing::Lost, day),
                'O' => (Standing::Open, day),
                'M' => (Standing::Won, day + 1),
                'A' => (Standing::Won, day + 2),
                _ => return None,
            };
            Some(Score {
                began: Day(began),
                played_at: noon(began),
                ..daily_score(day, standing, 1)
            })
        };
        (1..).zip(days.chars()).filter_map(score).collect()
    }

    fn days(days: &str, head_start: Option<HeadStart>) -> [usize; 2] {
        let streak = Streak::of_days(&scores(days), head_start, Day(days.len() as i32));
        [streak.current, streak.best]
    }

    fn brought(since: i32) -> Option<HeadStart> {
        Some(HeadStart {
            streak: Streak { current: 400, best: 401 },
            since: Day(since),
            brought_on: Day(since),
        })
    }

    #[test]
    fn a_streak_of_days_lasts_while_a_day_can_still_count() {
        for (played, expected) in [
            ("WWW.", [3, 3]),
            ("WWW..", [0, 3]),
            ("WWWL", [0, 3]),
            ("WAW", [1, 1]),
            ("WO.", [1, 1]),
            ("WOO", [1, 1]),
            ("WOW", [1, 1]),
            ("WO..", [0, 1]),
        ] {
            assert_eq!(days(played, None), expected, "{played}");
        }
    }

    #[test]
    fn a_missed_day_is_mended_by_the_next_once_in_seven() {
        for (played, expected) in [
            ("WWM.", 3),
            ("WWMW", 4),
            (".MW", 1),
            ("WMMW", 1),
            ("WMWWWWWMW", 1),
            ("WMWWWWWWMW", 10),
            ("WW.MW", 1),
        ] {
            assert_eq!(days(played, None)[0], expected, "{played}");
        }
    }

    #[test]
    fn a_mend_is_on_offer_only_while_it_would_work() {
        for (played, length, can_be_mended) in
            [("WW..", 2, true), ("WW.W", 2, true), ("WW...", 2, false), ("WMW..", 3, false)]
        {
            let run = Run::of_all_dailies(&scores(played), &[], Day(played.len() as i32));
            let ended = run.ended.unwrap();
            assert_eq!((ended.length, ended.can_be_mended), (length, can_be_mended), "{played}");
        }
    }

    #[test]
    fn any_daily_won_keeps_the_days_streak_and_a_loss_leaves_the_others_to_try() {
        let scores = [scores("W.WL"), scores("LW..")].concat();
        assert_eq!(Run::of_all_dailies(&scores, &[], Day(4)).streak.current, 3);
        assert_eq!(Run::of_all_dailies(&scores, brought(1).as_slice(), Day(4)).streak.current, 403);
    }

    #[test]
    fn a_win_under_a_clock_set_ahead_is_in_no_streak() {
        let scores = scores("WW......WWW");
        assert_eq!(Streak::of_days(&scores, None, Day(2)), Streak { current: 2, best: 2 });
        assert_eq!(Streak::of_wins(&scores, Day(2)), Streak { current: 2, best: 2 });
    }

    #[test]
    fn a_brought_streak_goes_on_from_its_day() {
        for (played, expected) in [
            ("..", [400, 401]),
            (".W", [401, 401]),
            (".WW", [402, 402]),
            ("..W", [401, 401]),
            ("....", [0, 401]),
            (".L", [0, 401]),
        ] {
            assert_eq!(days(played, brought(2)), expected, "{played}");
        }
    }

    #[test]
    fn the_next_win_goes_on_from_a_streak_whenever_it_was_brought() {
        for (when_brought, later, expected) in [
            ("..L", "..L", 400),
            ("..L", "..LW", 401),
            ("..L", "..L.W", 1),
            (".O.", ".W.", 401),
            (".O.", ".WW", 402),
            (".O.", ".O.W", 401),
            ("WW.", "WW.W", 403),
            ("W.WW", "W.WWW", 403),
            ("WW..", "WW..W", 401),
            ("...", "..LW", 1),
        ] {
            let today = Day(when_brought.len() as i32);
            let streak = Streak { current: 400, best: 400 };
            let head_start = HeadStart::new(streak, &scores(when_brought), today);
            assert_eq!(days(later, Some(head_start))[0], expected, "{when_brought}, then {later}");
            let is_going = head_start.is_still_going(&scores(later), Day(later.len() as i32));
            assert_eq!(is_going, expected >= 400, "{when_brought}, then {later}");
        }
    }

    fn longest_and_last_run(text: &str, ends_run: fn(char) -> bool) -> Streak {
        let runs: Vec<_> = text.split(ends_run).map(|run| run.matches('W').count()).collect();
        Streak { current: runs[runs.len() - 1], best: runs.into_iter().max().unwrap() }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn streaks_agree_with_reading_the_calendar(calendar in "[WWWLOA.]{1,12}", turn in 0..12usize) {
            let mut shuffled = scores(&calendar);
            let turn = turn % shuffled.len().max(1);
            shuffled.rotate_left(turn);
            let today = Day(calendar.len() as i32);

            let settled = calendar.strip_suffix(['.', 'A', 'O']).map_or(&*calendar, |rest| {
                rest.strip_suffix('O').unwrap_or(rest)
            });
            let by_days = longest_and_last_run(settled, |sign| sign != 'W');
            prop_assert_eq!(Streak::of_days(&shuffled, None, today), by_days);

            shuffled.retain(|score| !score.is_archive());
            let by_wins = longest_and_last_run(&calendar, |sign| sign == 'L');
            prop_assert_eq!(Streak::of_wins(&shuffled, today), by_wins);
        }
    }
}
