//! A starting balance that a player brings to a daily from another game.

use crate::day::Day;
use crate::mode::Mode;
use crate::score::Score;
use crate::shelf::{Shelf, Unread};
use crate::streak::{HeadStart, Streak, run_start};
use crate::text::whole_number;

/// One line a mode. The latest edit stays, so an import never adds a balance to itself.
pub const BROUGHT: Shelf = Shelf {
    key: "palpite.brought",
    check: |line| Brought::decode(line).map(drop),
    replaces: |new, old| {
        let age = |line| (Brought::decode(line).ok().map(|brought| brought.edited_at), line);
        age(new) > age(old)
    },
};

/// Nearly thirty years of dailies.
const GAMES_LIMIT: usize = 10_000;
const IDS: [&str; 4] = ["number", "words1", "words2", "words4"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brought {
    pub games: usize,
    pub wins: usize,
    pub head_start: HeadStart,
    edited_at: i64,
}

pub fn id(mode: Mode) -> Option<&'static str> {
    Some(IDS[Mode::DAILIES.iter().position(|&daily| daily == mode)?])
}

/// Other games show wins as a percentage, so that is taken too.
fn read_figures([games, wins, current, best]: [&str; 4]) -> Result<[usize; 4], &'static str> {
    let figure = |text: &str, least| if text.is_empty() { Some(least) } else { whole_number(text) };
    let current = figure(current, 0).ok_or("Em Sequência atual, use um número inteiro.")?;
    let best = figure(best, current).ok_or("Em Recorde, use um número inteiro.")?;
    let wins = match wins.strip_suffix('%') {
        Some(percent) => whole_number(percent.trim())
            .zip(whole_number(games))
            .map(|(percent, games)| percent.saturating_mul(games).saturating_add(50) / 100),
        None => figure(wins, best),
    };
    let wins =
        wins.ok_or("Em Vitórias, use um número inteiro, ou uma porcentagem das Partidas.")?;
    Ok([figure(games, wins).ok_or("Em Partidas, use um número inteiro.")?, wins, current, best])
}

impl Brought {
    /// Reads games, wins, streak and record; an empty field is the least that the others allow.
    /// The streak comes before the run that `scores` has going. The error is for the player to read.
    pub fn from_typed(
        typed: [&str; 4],
        earlier: Option<Self>,
        scores: &[Score],
        now: i64,
    ) -> Result<Self, &'static str> {
        let [games, wins, current, best] = read_figures(typed.map(str::trim))?;
        // Mending another figure must not revive a streak that has ended since.
        let kept =
            earlier.map(|earlier| earlier.head_start).filter(|old| old.streak.current == current);
        let since = kept.map_or_else(|| run_start(scores, Day::at(now)), |old| old.since);
        let edited_at = earlier.map_or(now, |earlier| now.max(earlier.edited_at.saturating_add(1)));
        Self {
            games,
            wins,
            head_start: HeadStart { streak: Streak { current, best }, since },
            edited_at,
        }
        .checked()
    }

    fn checked(self) -> Result<Self, &'static str> {
        let Self { games, wins, head_start: HeadStart { streak, .. }, .. } = self;
        if games > GAMES_LIMIT {
            Err("O limite é de 10.000 partidas.")
        } else if wins > games {
            Err("Não dá para ter mais vitórias do que partidas.")
        } else if streak.current > streak.best {
            Err("A sequência não pode ser maior que o recorde.")
        } else if streak.best > wins {
            Err("O recorde não pode ser maior que o número de vitórias.")
        } else {
            Ok(self)
        }
    }

    pub fn figures(self) -> [usize; 4] {
        [self.games, self.wins, self.head_start.streak.current, self.head_start.streak.best]
    }

    pub fn encode(self, id: &str) -> String {
        let [games, wins, current, best] = self.figures();
        format!(
            "{id} {} {} {games} {wins} {current} {best}",
            self.head_start.since.0, self.edited_at
        )
    }

    pub fn decode(line: &str) -> Result<Self, Unread> {
        let mut fields = line.split(' ');
        fields.next().filter(|id| IDS.contains(id)).ok_or(Unread::foreign(line))?;
        let mut read = || {
            let (since, edited_at) =
                (Day(fields.next()?.parse().ok()?), fields.next()?.parse().ok()?);
            let mut figure = || fields.next()?.parse().ok();
            let (games, wins) = (figure()?, figure()?);
            let streak = Streak { current: figure()?, best: figure()? };
            Self { games, wins, head_start: HeadStart { streak, since }, edited_at }.checked().ok()
        };
        read().ok_or(Unread::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::noon;

    fn typed(figures: [&str; 4], earlier: Option<Brought>, day: i32) -> Result<Brought, &str> {
        Brought::from_typed(figures, earlier, &[], noon(day))
    }

    #[test]
    fn figures_are_read_as_people_type_them_and_stored_in_a_frozen_form() {
        let brought = typed([" 1.200 ", "1100", "0400", "400"], None, 25).unwrap();
        let line = "words1 25 1798210800 1200 1100 400 400";
        assert_eq!(brought.encode(id(Mode::DAILIES[1]).unwrap()), line);
        assert_eq!(Brought::decode(line), Ok(brought));
        assert_eq!(typed(["10000", "", "", ""], None, 25).unwrap().figures(), [10_000, 0, 0, 0]);
        assert_eq!(typed(["", "", "400", ""], None, 25).unwrap().figures(), [400; 4]);
        assert_eq!(typed(["30", "95 %", "3", ""], None, 25).unwrap().figures(), [30, 29, 3, 3]);
        assert_eq!(typed(["5"; 4], None, 25).unwrap().figures(), [5; 4]);
    }

    #[test]
    fn impossible_figures_get_a_message() {
        for (figures, cause) in [
            (["9", "-1", "0", "0"], "Em Vitórias"),
            (["9,5", "1", "0", "0"], "Em Partidas"),
            (["", "95%", "", ""], "porcentagem"),
            (["9", "9", "x", "9"], "Em Sequência"),
            (["9", "9", "9", "x"], "Em Recorde"),
            (["10001", "1", "0", "0"], "limite"),
            (["99999999999999999999999", "1", "0", "0"], "limite"),
            (["9", "10", "0", "0"], "mais vitórias"),
            (["9", "9", "5", "4"], "que o recorde"),
            (["9", "3", "4", "4"], "número de vitórias"),
        ] {
            assert!(typed(figures, None, 25).unwrap_err().contains(cause), "{figures:?}");
        }
    }

    #[test]
    fn an_edit_replaces_the_balance_and_moves_the_streak_only_if_that_changed() {
        let first = typed(["9", "9", "5", "5"], None, 25).unwrap();
        let edit = |streak, day| typed(["20", "9", streak, "9"], Some(first), day).unwrap();
        assert_eq!(
            [edit("5", 30), edit("6", 30)].map(|edit| edit.head_start.since),
            [Day(25), Day(30)]
        );

        let [first, under_an_earlier_clock] =
            [first, edit("5", 24)].map(|edit| edit.encode("number"));
        assert!((BROUGHT.replaces)(&under_an_earlier_clock, &first));
        assert!(!(BROUGHT.replaces)(&first, &under_an_earlier_clock));
    }
}
