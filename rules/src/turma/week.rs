//! One week of one game: the table on screen.

use super::points::tries_for;
use super::{Person, Scoreboard};
use crate::text::{counted, listed};
use crate::{Day, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub game: Mode,
    pub monday: Day,
    /// The most points first.
    pub rows: Vec<WeekRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeekRow {
    pub name: String,
    pub is_me: bool,
    pub days: [Cell; 7],
    pub points: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    NoResult,
    Lost,
    Won(usize),
    /// Nobody took fewer tries that day, and someone else played.
    Best(usize),
}

impl Scoreboard {
    pub fn week(&self, game: Mode, monday: Day) -> Week {
        let column = game.daily_index().unwrap_or_default();
        let cell = |person: &Person, day| {
            let Some(points) = person.points(day, column) else {
                return Cell::NoResult;
            };
            let everyone =
                Vec::from_iter(self.people.iter().filter_map(|it| it.points(day, column)));
            let is_best = everyone.len() > 1 && everyone.iter().all(|&other| other <= points);
            tries_for(game, points).map_or(Cell::Lost, if is_best { Cell::Best } else { Cell::Won })
        };
        let mut rows = Vec::<WeekRow>::new();
        for person in &self.people {
            let row = WeekRow {
                name: person.name.text.clone(),
                is_me: Some(person.id) == self.me,
                days: std::array::from_fn(|offset| cell(person, monday.plus(offset as i32))),
                points: person.week_points(monday, column).unwrap_or(0),
            };
            rows.insert(
                rows.partition_point(|other| other.points >= row.points),
                row,
            );
        }
        Week { game, monday, rows }
    }
}

impl Week {
    /// Those with a result.
    pub fn players(&self) -> impl Iterator<Item = &WeekRow> {
        self.rows
            .iter()
            .filter(|row| row.days != [Cell::NoResult; 7])
    }

    /// The week's leaders, as in "Bia, 31 pontos". `None` unless two people played and someone
    /// scored.
    pub fn best(&self) -> Option<String> {
        let most = self.rows.first()?.points;
        let leaders = self
            .players()
            .filter(|row| row.points == most)
            .map(|row| row.name.clone());
        let is_contested = most > 0 && self.players().count() > 1;
        is_contested.then(|| {
            format!(
                "{}, {}",
                listed(&Vec::from_iter(leaders)),
                counted(most, "ponto")
            )
        })
    }

    /// "4 a 10 de janeiro", or "28 de dezembro a 3 de janeiro".
    pub fn dates(&self) -> String {
        let first = self.monday.day_and_month();
        let last = self.monday.plus(6).day_and_month();
        match first.split_once(' ') {
            Some((day, month)) if last.ends_with(month) => format!("{day} a {last}"),
            _ => format!("{first} a {last}"),
        }
    }
}
