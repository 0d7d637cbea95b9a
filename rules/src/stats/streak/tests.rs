use proptest::prelude::*;

use super::*;
use crate::Standing;
use crate::arbitrary::seeded;
use crate::testing::{daily_score, noon};

/// A character a day from day 1: Won, Lost, Open, won the Next day, won later in the Archive, or
/// not played.
fn scores(days: &str) -> Vec<Score> {
    let score = |(day, sign)| {
        let (standing, began) = match sign {
            'W' => (Standing::Won, day),
            'L' => (Standing::Lost, day),
            'O' => (Standing::Open, day),
            'N' => (Standing::Won, day + 1),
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

fn bring(current: usize, day: i32) -> BroughtStreak {
    BroughtStreak {
        streak: Streak {
            current,
            best: current,
        },
        on: Day(day),
        since: Day(day),
    }
}

/// Today is the last day written.
fn run(days: &str, brought: &[BroughtStreak]) -> StreakState {
    StreakState::of(&scores(days), 1, brought, Day(days.len() as i32))
}

#[test]
fn a_streak_is_shown_for_as_long_as_it_can_be_saved() {
    for (played, current, best, waits_on) in [
        ("WWW", 3, 3, None),
        ("WWW.", 3, 3, Some(4)),
        ("WWW..", 3, 3, Some(4)),
        ("WWWOW", 3, 3, Some(4)),
        ("WWW...", 0, 3, None),
        ("WWWL", 0, 3, None),
        ("WWW.L", 0, 3, None),
        ("WWWLW", 1, 3, None),
        ("WNNNW", 5, 5, None),
        (".NW", 2, 2, None),
        ("WAWW", 2, 2, None),
    ] {
        let StreakState {
            streak,
            waits_on: day,
            ..
        } = run(played, &[]);
        assert_eq!(
            (streak.current, streak.best, day),
            (current, best, waits_on.map(Day)),
            "{played}"
        );
    }
    assert_eq!(run("WWW...", &[]).ended, Some((Day(4), 3)));
}

#[test]
fn a_brought_streak_is_added_to_the_run_that_reaches_its_day() {
    for (played, on, current, best) in [
        ("LWNW", 4, 403, 403),
        ("WWNW", 4, 404, 404),
        ("WW..W", 4, 403, 403),
        ("W...W", 4, 401, 401),
        ("..L", 3, 400, 400),
        ("..LW", 3, 401, 401),
        ("WWWWW..W", 1, 1, 405),
        ("...", 1, 400, 400),
        ("....", 1, 0, 400),
    ] {
        assert_eq!(
            run(played, &[bring(400, on)]).streak,
            Streak { current, best },
            "{played}"
        );
    }
    assert_eq!(
        run("WWW", &[bring(400, 1), bring(30, 3)]).streak.current,
        403
    );
}

#[test]
fn a_win_under_a_clock_set_ahead_is_in_no_streak() {
    let scores = scores("WW......WWW");
    let two = Streak {
        current: 2,
        best: 2,
    };
    assert_eq!(
        [
            StreakState::of(&scores, 1, &[], Day(2)).streak,
            Streak::of_wins(&scores, Day(2))
        ],
        [two; 2]
    );
}

/// The rule of release 4fed919, which was never stricter than those before it.
fn released(days: &str, brought: Option<BroughtStreak>) -> Streak {
    let signs = Vec::from_iter(format!(".{days}").chars());
    let today = days.len();
    let mut streak = Streak::default();
    let mut mended = None;
    for (day, &sign) in signs.iter().enumerate() {
        let date = Day(day as i32);
        if let Some(brought) = brought.filter(|it| it.since == date) {
            streak.current = streak.current.max(brought.streak.current);
        }
        streak.best = streak.best.max(streak.current);
        let is_excused =
            sign != 'L' && brought.is_some_and(|it| (it.since..=it.on).contains(&date));
        let is_pending =
            sign != 'L' && day == today || sign == 'O' && day + 1 == today && signs[today] != 'W';
        match sign {
            'W' => streak.current += 1,
            _ if streak.current == 0 || is_excused => {}
            'N' if day < today && mended.is_none_or(|last| day >= last + 7) => {
                (mended, streak.current) = (Some(day), streak.current + 1);
            }
            _ if is_pending => {}
            _ => streak.current = 0,
        }
        streak.best = streak.best.max(streak.current);
    }
    streak
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn it_agrees_with_reading_the_calendar(past in "[WWWNLOA.]{0,12}[WWNLO.]", today in "[WLO.]") {
        let calendar = format!("{past}{today}");
        let runs = |days: &str| Vec::from_iter(days.split(['L', 'O', 'A', '.']).map(str::len));
        let last = |days: &str| runs(days).pop().unwrap();
        let waiting = past.strip_suffix(['O', '.']).unwrap_or(&past);
        let current = if today == "L" { 0 } else { last(&calendar).max(last(waiting)) };
        let best = runs(&calendar).into_iter().max().unwrap();
        prop_assert_eq!(run(&calendar, &[]).streak, Streak { current, best });

        let mut wins = scores(&calendar);
        wins.retain(|score| !score.is_archive());
        wins.reverse();
        let by_wins = calendar.split('L').map(|run| run.matches('W').count());
        let expected = Streak { current: by_wins.clone().next_back().unwrap(), best: by_wins.max().unwrap() };
        prop_assert_eq!(Streak::of_wins(&wins, Day(calendar.len() as i32)), expected);
    }

    #[test]
    fn no_released_history_shows_less(days in "[WWWNLOA.]{1,14}[WLO.]", on in 0..16i32, before in -1..5i32) {
        let brought = Some(BroughtStreak { since: Day(on - before), ..bring(400, on) });
        let brought = brought.filter(|it| it.since >= Day::FIRST && (1..=days.len() as i32).contains(&on));
        let old = released(&days, brought);
        let new = run(&days, brought.as_slice()).streak;
        prop_assert!(new.current >= old.current && new.best >= old.best, "{old:?} {new:?}");
    }
}
