//! The day's four puzzles, taken together.

use crate::calendar::day::Day;
use crate::mode::Mode;
use crate::text::counted;

/// The first daily after `mode`, going round, that is not finished.
pub fn next_daily(after: Option<Mode>, is_done: &dyn Fn(Mode) -> bool) -> Option<Mode> {
    let played = Mode::DAILIES.iter().position(|&daily| Some(daily) == after);
    let mut order = Mode::DAILIES;
    order.rotate_left(played.unwrap_or(0));
    order.into_iter().find(|&mode| !is_done(mode))
}

pub fn days_running(streak: usize) -> String {
    counted(streak, "dia seguido")
}

/// `scores` has each finished daily's score in words.
pub fn share(day: Day, streak: usize, scores: &[(Mode, Option<String>)], link: &str) -> String {
    let mut lines = vec![format!("Palpite #{} · {day}", day.0)];
    lines.extend((streak > 0).then(|| format!("🔥 {}", days_running(streak))));
    for (mode, score) in scores {
        lines.push(format!("{}: {}", mode.game_name(), score.as_deref().unwrap_or("–")));
    }
    lines.push(link.into());
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_daily_is_the_first_one_left_after_this() {
        let [number, one, two, four] = Mode::DAILIES;
        let next = |after, done: &[Mode]| next_daily(after, &|mode| done.contains(&mode));
        assert_eq!(next(None, &[]), Some(number));
        assert_eq!(next(Some(one), &[one]), Some(two));
        assert_eq!(next(Some(two), &[two, four]), Some(number));
        assert_eq!(next(Some(one), &Mode::DAILIES), None);
    }

    #[test]
    fn the_day_is_shared_in_seven_lines() {
        let scores = ["9 tentativas", "3/6", "X/7 (4 · X)"].map(|score| Some(score.into()));
        let scores =
            Vec::from_iter(Mode::DAILIES.into_iter().zip(scores.into_iter().chain([None])));
        assert_eq!(
            share(Day(25), 401, &scores, "LINK"),
            "Palpite #25 · 25 de dezembro de 2026\n🔥 401 dias seguidos\nMentiroso: 9 tentativas\n\
             Uma palavra: 3/6\nDuas palavras: X/7 (4 · X)\nQuatro palavras: –\nLINK"
        );
        assert!(!share(Day(25), 0, &scores, "").contains('🔥'));
    }
}
