//! One player's dailies, taken together: what is done, what comes next, and what is at risk.

use super::{BroughtStreak, StreakState};
use crate::{AnyGame, Day, Mode, Score};

#[derive(Clone, Debug, PartialEq)]
pub struct Dailies {
    /// Results, and then games under way.
    pub games: Vec<AnyGame>,
    pub today: Day,
    /// The day's streak, which any daily keeps.
    pub overall: StreakState,
    /// Each game's own streak, in the order of [`Mode::ALL_DAILIES`].
    by_game: [StreakState; Mode::ALL_DAILIES.len()],
    /// The dailies that this player usually plays. Hoje's main button offers them in turn.
    usual: Vec<Mode>,
}

/// A game that would save a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub daily: Mode,
    pub day: Day,
    pub streak: usize,
    /// Only that game's streak is at risk, and not the day's.
    pub is_of_one_game: bool,
}

impl Dailies {
    /// `brought` gives the streaks that were brought to a daily. `turmas_game` is where a newcomer
    /// starts.
    pub fn new(
        games: Vec<AnyGame>,
        brought: &dyn Fn(Mode) -> Vec<BroughtStreak>,
        turmas_game: Option<Mode>,
        today: Day,
    ) -> Self {
        let streak_of = |modes: &[Mode]| {
            let games = games.iter().filter(|game| modes.contains(&game.mode()));
            let brought = Vec::from_iter(modes.iter().flat_map(|&mode| brought(mode)));
            StreakState::of(
                &Vec::from_iter(games.map(AnyGame::score)),
                modes.len(),
                &brought,
                today,
            )
        };
        let overall = streak_of(&Mode::ALL_DAILIES);
        let by_game = Mode::ALL_DAILIES.map(|daily| streak_of(&[daily]));
        let usual = usual_games(&games, today, turmas_game);
        Self {
            games,
            today,
            overall,
            by_game,
            usual,
        }
    }

    fn game(&self, daily: Mode, day: Day) -> Option<&AnyGame> {
        self.games
            .iter()
            .find(|game| game.mode() == daily && game.score().daily == Some(day))
    }

    pub fn score(&self, daily: Mode, day: Day) -> Option<Score> {
        self.game(daily, day).map(AnyGame::score)
    }

    pub fn is_done(&self, daily: Mode, day: Day) -> bool {
        self.score(daily, day).is_some_and(Score::is_over)
    }

    /// Those of Hoje's four that are finished.
    pub fn results_of(&self, day: Day) -> Vec<AnyGame> {
        let games = Mode::DAILIES
            .iter()
            .filter_map(|&daily| self.game(daily, day));
        games
            .filter(|game| game.score().is_over())
            .cloned()
            .collect()
    }

    /// One game's streak.
    pub fn streak_of(&self, daily: Mode) -> StreakState {
        let place = Mode::ALL_DAILIES.iter().position(|&other| other == daily);
        place.map(|place| self.by_game[place]).unwrap_or_default()
    }

    /// Whether that game's streak waits for yesterday's puzzle.
    pub fn is_at_risk(&self, daily: Mode) -> bool {
        self.streak_of(daily).waits_on == Some(self.today.plus(-1))
    }

    /// The first of the player's usual games after that one, going round, that is not finished
    /// today.
    pub fn next(&self, after: Option<Mode>) -> Option<Mode> {
        let mut order = Mode::DAILIES;
        order.rotate_left(after.and_then(Mode::daily_index).unwrap_or(0));
        order
            .into_iter()
            .find(|&daily| self.usual.contains(&daily) && !self.is_done(daily, self.today))
    }

    /// Yesterday's game with the longest streak at risk. Failing that, one that would save the
    /// day's streak, unless the player's usual games will.
    pub fn rescue(&self) -> Option<Rescue> {
        let yesterday = self.today.plus(-1);
        let is_begun = |daily, day| self.game(daily, day).is_some();
        let at_risk = Mode::ALL_DAILIES
            .into_iter()
            .rev()
            .filter(|&daily| self.is_at_risk(daily));
        let longest = at_risk.max_by_key(|&daily| {
            (
                self.streak_of(daily).streak.current,
                is_begun(daily, yesterday),
            )
        });
        let (daily, day) = match longest {
            Some(daily) => (daily, yesterday),
            None => {
                let day = self.overall.waits_on;
                let day = day.filter(|&day| day == yesterday || self.next(None).is_none())?;
                let choices = self.usual.iter().copied().chain(Mode::ALL_DAILIES);
                let open = choices.filter(|&daily| !self.is_done(daily, day));
                (open.min_by_key(|&daily| !is_begun(daily, day))?, day)
            }
        };
        let is_of_one_game = self.overall.waits_on != Some(day);
        let run = if is_of_one_game {
            self.streak_of(daily)
        } else {
            self.overall
        };
        Some(Rescue {
            daily,
            day,
            streak: run.streak.current,
            is_of_one_game,
        })
    }
}

/// The dailies that the player finished on their last day of play before today. A newcomer has
/// those of today, or else the one that their turma plays most; with no turma, all four.
fn usual_games(games: &[AnyGame], today: Day, turmas_game: Option<Mode>) -> Vec<Mode> {
    let results = games
        .iter()
        .filter(|game| game.score().counts() && !game.score().is_archive());
    let finished_on = |day| {
        let was_finished = |daily: &Mode| {
            // Whoever played the day's Mentiroso is led to the day's Detetive.
            let is_it =
                |mode: Mode| mode == *daily || (mode.rules().is_some() && daily.rules().is_some());
            results
                .clone()
                .any(|game| game.score().daily == Some(day) && is_it(game.mode()))
        };
        Vec::from_iter(Mode::DAILIES.into_iter().filter(was_finished))
    };
    let last_day = results
        .clone()
        .filter_map(|game| game.score().daily)
        .filter(|&day| day < today)
        .max();
    match (last_day, turmas_game) {
        (Some(day), _) => finished_on(day),
        (None, Some(game)) if finished_on(today).is_empty() => vec![game],
        (None, Some(_)) => finished_on(today),
        (None, None) => Mode::DAILIES.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::daily;

    #[test]
    fn the_usual_games_are_those_of_the_last_day_and_a_newcomers_is_the_turmas() {
        let [one, _, two, _] = Mode::DAILIES;
        let played = [daily(Day(20), 1, Day(20))];
        assert_eq!(usual_games(&played, Day(25), Some(two)), [one]);
        assert_eq!(usual_games(&played, Day(20), Some(two)), [one]);
        assert_eq!(usual_games(&played, Day(20), None), Mode::DAILIES);
        assert_eq!(
            usual_games(&[daily(Day(3), 1, Day(20))], Day(25), Some(two)),
            [two]
        );
    }

    #[test]
    fn the_next_daily_goes_round_and_skips_what_is_done() {
        let [one, detective, _, four] = Mode::DAILIES;
        let dailies = Dailies::new(
            vec![daily(Day(25), 1, Day(25))],
            &|_| Vec::new(),
            None,
            Day(25),
        );
        assert_eq!(
            [None, Some(one)].map(|after| dailies.next(after)),
            [Some(detective); 2]
        );
        assert_eq!(dailies.next(Some(four)), Some(four));
    }
}
