//! Where a result's main button leads.

use super::Dailies;
use crate::{AnyGame, Day, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The comparison with the rivals' games.
    Duel,
    Play(Mode, Day),
    /// Hoje, to share the whole day.
    Today,
    Share,
}

impl Dailies {
    /// The day whose post a result belongs in. A game finished after midnight goes in yesterday's.
    pub fn day_of_post(&self, game: &AnyGame) -> Option<Day> {
        let score = game.score();
        let day = score
            .daily
            .filter(|_| Mode::DAILIES.contains(&game.mode()))?;
        (day == self.today || (day == self.today.plus(-1) && score.began == day)).then_some(day)
    }

    /// What the player most likely wants after a daily or a challenge.
    pub fn step_after(&self, game: &AnyGame, has_rivals: bool, is_in_turma: bool) -> NextStep {
        let mode = game.mode();
        let yesterday = self.today.plus(-1);
        if self.is_at_risk(mode) {
            return NextStep::Play(mode, yesterday);
        }
        if has_rivals {
            return NextStep::Duel;
        }
        let Some(day) = game.score().daily else {
            return NextStep::Share;
        };
        let another_at_risk = self
            .rescue()
            .filter(|rescue| day == yesterday && rescue.day == yesterday);
        let goes_to_turma = is_in_turma && self.day_of_post(game).is_some();
        match (another_at_risk, self.next(Some(mode))) {
            (Some(rescue), _) => NextStep::Play(rescue.daily, yesterday),
            (None, Some(next)) => NextStep::Play(next, self.today),
            _ if !goes_to_turma && self.results_of(self.today).len() > 1 => NextStep::Today,
            _ => NextStep::Share,
        }
    }
}
