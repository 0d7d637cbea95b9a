//! A starting balance that a player brings to a daily from another game.

use super::{BroughtStreak, Streak};
use crate::collection::{Collection, LineError};
use crate::text::whole_number;
use crate::word::Boards;
use crate::{Day, Mode};

/// A line for each daily and each day on which a streak was brought to it. The latest edit stays,
/// so an import never adds a balance to itself.
pub const BALANCES: Collection = Collection {
    key: "palpite.brought",
    check: |line| StartingBalance::decode(line).map(drop),
    replaces: |new, old| {
        let edited_at = |line| StartingBalance::decode(line).ok().map(|it| it.edited_at);
        (edited_at(new), new) > (edited_at(old), old)
    },
};

/// Nearly thirty years of dailies.
const GAMES_LIMIT: usize = 10_000;
/// Wins in one try, in two, and so on up to the nine of four boards.
pub const MOST_TRIES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartingBalance {
    pub games: usize,
    pub wins: usize,
    /// The win percentage that the player typed, if any.
    percent: Option<usize>,
    pub brought: BroughtStreak,
    /// Losses, then wins by the number of tries. All are 0 if the player gave none.
    pub by_tries: [usize; MOST_TRIES + 1],
    edited_at: i64,
}

pub fn balance_id(daily: Mode) -> &'static str {
    match daily {
        Mode::Word(Boards::One, _) => "words1",
        Mode::Word(Boards::Two, _) => "words2",
        Mode::Word(Boards::Four, _) => "words4",
        Mode::LIAR_DAILY => "number",
        _ => "detective",
    }
}

pub fn daily_of_balance(line: &str) -> Option<Mode> {
    let (id, _) = line.split_once('-')?;
    Mode::ALL_DAILIES
        .into_iter()
        .find(|&daily| balance_id(daily) == id)
}

/// All the lines of one daily.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Balances(pub Vec<StartingBalance>);

impl Balances {
    pub fn latest(&self) -> Option<StartingBalance> {
        self.0
            .iter()
            .copied()
            .max_by_key(|balance| (balance.edited_at, balance.brought.on))
    }

    /// The streaks brought to this daily. Earlier entries no longer than the latest still count on
    /// their own days, so raising a streak later never lowers a record.
    pub fn streaks(&self) -> Vec<BroughtStreak> {
        let Some(Streak { current, best }) = self.latest().map(|latest| latest.brought.streak)
        else {
            return Vec::new();
        };
        let standing = self
            .0
            .iter()
            .map(|balance| balance.brought)
            .filter(|it| it.streak.current <= current);
        standing
            .map(|it| BroughtStreak {
                streak: Streak { best, ..it.streak },
                ..it
            })
            .collect()
    }
}

/// To the nearest, but only a perfect record reads 100. `won` is in hundredths of a game.
pub fn percent_of(won: usize, games: usize) -> Option<usize> {
    let percent = (won + games / 2).checked_div(games)?;
    Some(if won < 100 * games {
        percent.min(99)
    } else {
        percent
    })
}

impl StartingBalance {
    /// Reads what other games show: games, the percentage won, streak and record, and the games
    /// by tries. An empty field is the least that the others allow. The error is for the player.
    pub fn from_typed(
        typed: [impl AsRef<str>; 4],
        typed_by_tries: [impl AsRef<str>; MOST_TRIES + 1],
        earlier: Option<Self>,
        now: i64,
    ) -> Result<Self, &'static str> {
        let [games, percent, current, best] = typed.each_ref().map(|text| text.as_ref().trim());
        let figure = |text: &str, least| {
            if text.is_empty() {
                Some(least)
            } else {
                whole_number(text)
            }
        };
        let current = figure(current, 0).ok_or("Em Sequência atual, use um número inteiro.")?;
        let best = figure(best, current).ok_or("Em Recorde, use um número inteiro.")?;
        let mut by_tries = [0; MOST_TRIES + 1];
        for (count, text) in by_tries.iter_mut().zip(typed_by_tries) {
            let typed =
                figure(text.as_ref().trim(), 0).ok_or("Nas tentativas, use números inteiros.")?;
            *count = typed.min(GAMES_LIMIT + 1);
        }
        let counted_wins: usize = by_tries[1..].iter().sum();
        let least_wins = best.max(counted_wins);
        let games = figure(games, least_wins.saturating_add(by_tries[0]))
            .ok_or("Em Partidas, use um número inteiro.")?;
        let (wins, percent) = match percent.trim_end_matches(['%', ' ']) {
            "" => (least_wins, None),
            text => {
                let percent = whole_number(text).filter(|&percent| percent <= 100);
                let percent =
                    percent.ok_or("Em % de vitórias, use um número inteiro de 0 a 100.")?;
                // The other game may have rounded either way.
                let share = |percent: usize| percent.saturating_mul(games).saturating_add(50) / 100;
                (
                    share(percent).max(best.min(share(percent + 1)).min(games)),
                    Some(percent),
                )
            }
        };

        let streak = Streak { current, best };
        let today = Day::at(now);
        let brought = match earlier.map(|earlier| earlier.brought) {
            Some(old) if old.streak.current == current => BroughtStreak { streak, ..old },
            _ => BroughtStreak {
                streak,
                on: today,
                since: today,
            },
        };
        let edited_at = earlier.map_or(now, |earlier| now.max(earlier.edited_at.saturating_add(1)));
        Self {
            games,
            wins,
            percent,
            brought,
            by_tries,
            edited_at,
        }
        .checked()
    }

    fn checked(self) -> Result<Self, &'static str> {
        let Self { games, wins, .. } = self;
        let streak = self.brought.streak;
        let counted = self.by_tries.into_iter().fold(0, usize::saturating_add);
        if games > GAMES_LIMIT {
            Err("O limite é de 10.000 partidas.")
        } else if streak.current > streak.best {
            Err("A sequência não pode ser maior que o recorde.")
        } else if counted > games {
            Err("As tentativas somam mais que o número de partidas.")
        } else if streak.best > games || wins > games {
            Err("O recorde não pode ser maior que o número de partidas.")
        } else if streak.best > wins {
            Err("Com essa porcentagem, as vitórias não bastam para esse recorde.")
        } else {
            Ok(self)
        }
    }

    /// In hundredths of a game, so that a percentage comes back as it was typed.
    pub fn won(self) -> usize {
        self.percent
            .map_or(100 * self.wins, |percent| percent * self.games)
    }

    /// Games, percentage won, current streak and best streak, in the order of the form's fields.
    pub fn figures(self) -> [usize; 4] {
        let Streak { current, best } = self.brought.streak;
        [
            self.games,
            percent_of(self.won(), self.games).unwrap_or(0),
            current,
            best,
        ]
    }

    pub fn encode(self, daily: Mode) -> String {
        let BroughtStreak { streak, since, on } = self.brought;
        let mut line = format!(
            "{}-{} {} {} {} {} {} {} {}",
            balance_id(daily),
            on.0,
            since.0,
            self.edited_at,
            self.games,
            self.wins,
            streak.current,
            streak.best,
            on.0
        );
        line.extend(self.percent.map(|percent| format!(" {percent}")));
        if self.by_tries.iter().any(|&count| count > 0) {
            let counts = self.by_tries.map(|count| count.to_string());
            line += &format!(" tries:{}", counts.join(","));
        }
        line
    }

    pub fn decode(line: &str) -> Result<Self, LineError> {
        daily_of_balance(line).ok_or(LineError::foreign(line))?;
        Self::read(&Vec::from_iter(line.split(' '))).ok_or(LineError::Damaged)
    }

    fn read(fields: &[&str]) -> Option<Self> {
        let [
            _,
            since,
            edited_at,
            games,
            wins,
            current,
            best,
            on,
            extras @ ..,
        ] = fields
        else {
            return None;
        };
        let percent = extras.first().and_then(|percent| percent.parse().ok());
        let counts = extras.iter().find_map(|field| field.strip_prefix("tries:"));
        let counts = counts.unwrap_or_default().split_terminator(',');
        let mut by_tries = [0; MOST_TRIES + 1];
        for (count, text) in by_tries.iter_mut().zip(counts) {
            *count = text.parse().ok()?;
        }
        let balance = Self {
            games: games.parse().ok()?,
            wins: wins.parse().ok()?,
            percent: percent.filter(|&percent| percent <= 100),
            brought: BroughtStreak {
                streak: Streak {
                    current: current.parse().ok()?,
                    best: best.parse().ok()?,
                },
                since: Day(since.parse().ok()?),
                on: Day(on.parse().ok()?),
            },
            by_tries,
            edited_at: edited_at.parse().ok()?,
        };
        balance.checked().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::noon;

    fn typed(
        figures: [&str; 4],
        earlier: Option<StartingBalance>,
        day: i32,
    ) -> Result<StartingBalance, &str> {
        StartingBalance::from_typed(figures, [""; 10], earlier, noon(day))
    }

    #[test]
    fn figures_are_read_as_people_type_them_and_stored_in_a_frozen_form() {
        let brought = typed([" 1.200 ", "92", "0400", "400"], None, 25).unwrap();
        let line = "words1-25 25 1798210800 1200 1104 400 400 25 92";
        assert_eq!(brought.encode(Mode::USUAL_DAILY), line);
        assert_eq!(StartingBalance::decode(line), Ok(brought));
        assert_eq!(
            typed(["10000", "", "", ""], None, 25).unwrap().figures(),
            [10_000, 0, 0, 0]
        );
        assert_eq!(
            typed(["", "", "400", ""], None, 25).unwrap().figures(),
            [400, 100, 400, 400]
        );
        assert_eq!(
            typed(["30", "95 %", "3", ""], None, 25).unwrap().figures(),
            [30, 95, 3, 3]
        );
        assert_eq!(
            typed(["300", "33", "0", "101"], None, 25).unwrap().wins,
            101
        );
        let only_wins = StartingBalance::decode("words1-25 25 9 430 421 9 40 25").unwrap();
        assert_eq!(only_wins.figures(), [430, 98, 9, 40]);
    }

    #[test]
    fn any_percentage_is_shown_back_unchanged() {
        for games in ["1", "3", "430", "1.090"] {
            for percent in 0..=100 {
                let balance = typed([games, &percent.to_string(), "", ""], None, 25).unwrap();
                assert_eq!(balance.figures()[1], percent);
            }
        }
    }

    #[test]
    fn impossible_figures_get_a_message() {
        for (figures, cause) in [
            (["9", "-1", "0", "0"], "de 0 a 100"),
            (["9,5", "1", "0", "0"], "Em Partidas"),
            (["9", "9", "x", "9"], "Em Sequência"),
            (["9", "9", "9", "x"], "Em Recorde"),
            (["10001", "1", "0", "0"], "limite"),
            (["99999999999999999999999", "1", "0", "0"], "limite"),
            (["500", "450", "0", "0"], "de 0 a 100"),
            (["9", "100", "0", "10"], "número de partidas"),
            (["9", "9", "5", "4"], "que o recorde"),
            (["9", "3", "4", "4"], "não bastam"),
        ] {
            assert!(
                typed(figures, None, 25).unwrap_err().contains(cause),
                "{figures:?}"
            );
        }
    }

    #[test]
    fn an_edit_replaces_the_balance_and_moves_the_streak_only_if_that_changed() {
        let first = typed(["9", "99", "5", "5"], None, 25).unwrap();
        let edit = |streak, day| typed(["20", "90", streak, "9"], Some(first), day).unwrap();
        assert_eq!(
            [edit("5", 26), edit("6", 26), edit("5", 30)].map(|edit| edit.brought.on),
            [Day(25), Day(26), Day(25)]
        );

        let [first, under_an_earlier_clock] =
            [first, edit("5", 24)].map(|edit| edit.encode(Mode::USUAL_DAILY));
        assert!((BALANCES.replaces)(&under_an_earlier_clock, &first));
        assert!(!(BALANCES.replaces)(&first, &under_an_earlier_clock));
    }

    #[test]
    fn games_by_tries_come_along_and_fill_in_the_totals() {
        let by_tries = ["2", "", "1", " 10 ", "7", "", "", "", "", ""];
        let bring =
            |games| StartingBalance::from_typed([games, "", "", ""], by_tries, None, noon(25));
        let balance = bring("").unwrap();
        assert_eq!(balance.figures(), [20, 90, 0, 0]);
        assert_eq!(
            StartingBalance::decode(&balance.encode(Mode::USUAL_DAILY)),
            Ok(balance)
        );
        assert_eq!(
            bring("19"),
            Err("As tentativas somam mais que o número de partidas.")
        );
    }
}
