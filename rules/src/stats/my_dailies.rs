//! The day's puzzles, taken together.

use crate::any_game::AnyGame;
use crate::calendar::Day;
use crate::mode::Mode;
use crate::score::Score;

/// The dailies that the player finished on their last day of play before today. A newcomer has
/// those of today, or else the one that their turma plays most; with no turma, all four.
pub fn my_dailies(dailies: &[AnyGame], today: Day, turmas_usual: Option<Mode>) -> Vec<Mode> {
    let results =
        dailies.iter().filter(|game| game.score().is_over() && !game.score().is_archive());
    let finished_on = |day| {
        let was_finished = |daily: &Mode| {
            // Detetive has taken Mentiroso's place.
            let is_it =
                |mode: Mode| mode == *daily || (mode.rules().is_some() && daily.rules().is_some());
            results.clone().any(|game| game.score().daily == Some(day) && is_it(game.mode()))
        };
        Vec::from_iter(Mode::DAILIES.into_iter().filter(was_finished))
    };
    let last_day =
        results.clone().filter_map(|game| game.score().daily).filter(|&day| day < today).max();
    match (last_day, turmas_usual) {
        (Some(day), _) => finished_on(day),
        (None, Some(usual)) => {
            Some(finished_on(today)).filter(|it| !it.is_empty()).unwrap_or(vec![usual])
        }
        (None, None) => Mode::DAILIES.into(),
    }
}

/// The day whose post a result belongs in. A game finished after midnight goes in yesterday's.
pub fn day_of_post(game: &AnyGame, today: Day) -> Option<Day> {
    let score = game.score();
    let day = score.daily.filter(|_| Mode::DAILIES.contains(&game.mode()))?;
    (day == today || (day == today.plus(-1) && score.began == day)).then_some(day)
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
/// the first of the `preferred` that is not done.
pub fn rescue(
    preferred: &[Mode],
    score: &dyn Fn(Mode) -> Option<Score>,
    is_done: &dyn Fn(Mode) -> bool,
) -> Option<Mode> {
    let mut choices = preferred.iter().copied().chain(Mode::ALL_DAILIES).filter(|&it| !is_done(it));
    choices.clone().find(|&daily| score(daily).is_some()).or_else(|| choices.next())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::daily;

    #[test]
    fn my_games_are_those_of_my_last_day_and_a_newcomers_is_the_turmas() {
        let [one, _, two, _] = Mode::DAILIES;
        let played = [daily(Day(20), 1, Day(20))];
        assert_eq!(my_dailies(&played, Day(25), Some(two)), [one]);
        assert_eq!(my_dailies(&played, Day(20), Some(two)), [one]);
        assert_eq!(my_dailies(&played, Day(20), None), Mode::DAILIES);
        assert_eq!(my_dailies(&[daily(Day(3), 1, Day(20))], Day(25), Some(two)), [two]);
    }

    #[test]
    fn the_next_daily_is_always_one_of_mine() {
        let [one, detective, _, four] = Mode::DAILIES;
        let mine = [one, four];
        assert_eq!(next_daily(&mine, Some(detective), &|_| false), Some(four));
        assert_eq!(next_daily(&mine, Some(four), &|mode| mode == four), Some(one));
        assert_eq!(next_daily(&mine, None, &|mode| mine.contains(&mode)), None);
    }
}
