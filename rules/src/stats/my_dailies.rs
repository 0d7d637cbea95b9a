//! The day's puzzles, taken together.

use crate::mode::Mode;
use crate::score::Score;
use crate::settings::{SKIPS, Setting};

/// The dailies that the player has not set aside. Nobody is left with none.
pub fn my_dailies(is_on: &dyn Fn(Setting<bool>) -> bool) -> Vec<Mode> {
    let kept = Mode::DAILIES.into_iter().zip(SKIPS).filter(|&(_, skip)| !is_on(skip));
    let mine = Vec::from_iter(kept.map(|(mode, _)| mode));
    if mine.is_empty() { Mode::DAILIES.into() } else { mine }
}

/// The first of `mine` after the one just played, going round, that is not finished.
pub fn next_daily(
    mine: &[Mode],
    after: Option<Mode>,
    is_done: &dyn Fn(Mode) -> bool,
) -> Option<Mode> {
    let mut order = Mode::DAILIES;
    order.rotate_left(after.and_then(Mode::daily_index).unwrap_or(0));
    order.into_iter().find(|&mode| mine.contains(&mode) && !is_done(mode))
}

/// The daily of that day to lead to, for a streak that waits on it: one that is half played, or else
/// the first of the `preferred` that has no result.
pub fn rescue(preferred: &[Mode], score: &dyn Fn(Mode) -> Option<Score>) -> Option<Mode> {
    let mut choices = preferred.iter().copied().chain(Mode::ALL_DAILIES);
    let is_half_played = |&daily: &Mode| score(daily).is_some_and(|score| !score.is_over());
    choices.clone().find(is_half_played).or_else(|| choices.find(|&daily| score(daily).is_none()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_daily_is_always_one_of_mine() {
        let [liar, one, _, four] = Mode::DAILIES;
        let mine = my_dailies(&|skip| [SKIPS[0].name, SKIPS[2].name].contains(&skip.name));
        assert_eq!(mine, [one, four]);
        assert_eq!(next_daily(&mine, Some(liar), &|_| false), Some(one));
        assert_eq!(next_daily(&mine, Some(four), &|mode| mode == four), Some(one));
        assert_eq!(next_daily(&mine, None, &|mode| mine.contains(&mode)), None);
        assert_eq!(my_dailies(&|_| true), Mode::DAILIES);
    }
}
