//! What streaks, statistics and merges need to know of a game of either kind.

use std::cmp::Reverse;

use crate::Day;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Won,
    Lost,
    /// The player saw the answer before the game was over.
    GaveUp,
    /// The player chose the answer, for a friend to find.
    Picked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub standing: Standing,
    pub tries: usize,
    /// How many tries the game allows, unless it allows any number.
    pub limit: Option<usize>,
    pub is_hard: bool,
    /// The day whose puzzle it is, if it is a daily.
    pub daily: Option<Day>,
    /// The day on which it was opened.
    pub began: Day,
    /// The latest guess, in Unix seconds.
    pub played_at: i64,
}

/// Yesterday, if midnight interrupted its game and today's is untouched; otherwise today.
pub fn day_to_resume(today: Day, saved: &dyn Fn(Day) -> Option<Score>) -> Day {
    let is_interrupted = saved(today.plus(-1)).is_some_and(|score| score.is_interrupted(today));
    if is_interrupted && saved(today).is_none() {
        today.plus(-1)
    } else {
        today
    }
}

impl Score {
    pub fn is_won(self) -> bool {
        self.standing == Standing::Won
    }

    pub fn is_own_pick(self) -> bool {
        self.standing == Standing::Picked
    }

    pub fn is_over(self) -> bool {
        self.standing != Standing::Open
    }

    /// A result with no tries counts in no statistics.
    pub fn counts(self) -> bool {
        self.is_over() && self.tries > 0
    }

    pub fn is_under_way(self) -> bool {
        self.tries > 0 && !self.is_over()
    }

    /// A game may be given up before its first guess.
    pub fn is_begun(self) -> bool {
        self.tries > 0 || self.is_over()
    }

    /// Whether it is a daily that was won on its own day or the next.
    pub fn keeps_its_day(self) -> bool {
        self.is_won()
            && self
                .daily
                .is_some_and(|day| Day::at(self.played_at) <= day.plus(1))
    }

    /// "de primeira", "em 3 de 6", or "em 9 tentativas" where there was no limit to keep to.
    pub fn in_tries(self) -> String {
        let tries = match self.limit {
            _ if self.tries == 1 => "de primeira".into(),
            Some(limit) if self.tries <= limit => format!("em {} de {limit}", self.tries),
            _ => format!("em {} tentativas", self.tries),
        };
        tries + self.hard_mode_note()
    }

    fn hard_mode_note(self) -> &'static str {
        if self.is_hard { ", no difícil" } else { "" }
    }

    /// Of a finished game.
    pub fn text(self) -> String {
        match self.standing {
            Standing::Won => format!("Acertou {}", self.in_tries()),
            Standing::GaveUp => "Desistiu".into(),
            _ => format!("Perdeu{}", self.hard_mode_note()),
        }
    }

    /// The line under a result's heading. For a loss it gives the tries, since the heading reports
    /// the loss.
    pub fn detail(self) -> String {
        match self.standing {
            Standing::Won | Standing::GaveUp => self.text(),
            _ => counted(self.tries, "tentativa") + self.hard_mode_note(),
        }
    }

    /// "3/6" or "×/15", for beside a picture. A star is hard mode.
    pub fn code(self) -> String {
        let star = if self.is_hard { "*" } else { "" };
        match self.limit {
            _ if self.standing == Standing::GaveUp => "(desisti)".into(),
            Some(limit) if !self.is_won() => format!("×/{limit}{star}"),
            Some(limit) if self.tries <= limit => format!("{}/{limit}{star}", self.tries),
            _ => self.in_tries(),
        }
    }

    /// A daily that was not begun on its own day, or ran past the next.
    pub fn is_archive(self) -> bool {
        self.daily
            .is_some_and(|day| self.began != day || Day::at(self.played_at) > day.plus(1))
    }

    /// Yesterday's daily, which midnight interrupted and which can still count.
    pub fn is_interrupted(self, today: Day) -> bool {
        self.is_under_way() && self.daily == Some(today.plus(-1)) && !self.is_archive()
    }

    /// Ranks results of the same puzzle. A merge keeps the greater one.
    pub fn merit(self) -> impl Ord {
        (
            self.is_own_pick(),
            self.keeps_its_day(),
            !self.is_archive(),
            self.is_won(),
            Reverse((self.tries, self.played_at)),
        )
    }

    /// Of two unfinished games of one puzzle that went different ways, the greater stays.
    pub fn progress(self) -> impl Ord {
        (!self.is_archive(), self.tries, self.played_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{daily_score, noon};

    fn daily(standing: Standing, began: i32, played: i32) -> Score {
        Score {
            began: Day(began),
            played_at: noon(played),
            ..daily_score(5, standing, 3)
        }
    }

    #[test]
    fn a_score_has_words_and_a_code() {
        let won = daily(Standing::Won, 5, 5);
        for (score, text, code) in [
            (won, "Acertou em 3 de 6", "3/6"),
            (
                Score {
                    is_hard: true,
                    ..won
                },
                "Acertou em 3 de 6, no difícil",
                "3/6*",
            ),
            (
                Score {
                    standing: Standing::Lost,
                    ..won
                },
                "Perdeu",
                "×/6",
            ),
            (
                Score {
                    limit: None,
                    tries: 1,
                    ..won
                },
                "Acertou de primeira",
                "de primeira",
            ),
            (
                Score { tries: 32, ..won },
                "Acertou em 32 tentativas",
                "em 32 tentativas",
            ),
        ] {
            assert_eq!([score.text(), score.code()], [text, code]);
        }
    }

    #[test]
    fn a_daily_counts_if_begun_on_its_day_and_ended_by_the_next() {
        let days = [(5, 5), (5, 6), (5, 7), (6, 6)];
        let archive = days.map(|(began, played)| daily(Standing::Won, began, played).is_archive());
        assert_eq!(archive, [false, false, true, true]);
    }

    #[test]
    fn only_a_game_under_way_since_yesterday_is_interrupted() {
        let open = daily(Standing::Open, 5, 5);
        assert_eq!(
            [5, 6, 7].map(|today| open.is_interrupted(Day(today))),
            [false, true, false]
        );
        for other in [
            daily(Standing::Won, 5, 5),
            daily(Standing::Open, 6, 6),
            Score { tries: 0, ..open },
        ] {
            assert!(!other.is_interrupted(Day(6)), "{other:?}");
        }
    }

    #[test]
    fn a_win_that_keeps_its_day_stands_over_a_loss_and_that_over_an_archive_win() {
        let won = daily(Standing::Won, 5, 5);
        let worst_first = [
            daily(Standing::Won, 9, 9),
            daily(Standing::Lost, 5, 5),
            daily(Standing::Won, 6, 6),
            Score { tries: 4, ..won },
            daily(Standing::Won, 5, 6),
            won,
        ];
        assert!(worst_first.is_sorted_by(|worse, better| worse.merit() < better.merit()));
    }
}
