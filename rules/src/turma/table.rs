//! A turma's table, as one device shows it.

use std::cmp::Reverse;

use super::membership::Membership;
use super::names;
use super::points::{most_points, tries_for};
use super::roster::{Member, MemberId};
use crate::calendar::Day;
use crate::mode::Mode;
use crate::text::listed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    pub today: Day,
    /// It was named today.
    pub is_new: bool,
    /// Everyone, hidden and away too, by the week's points.
    pub rows: Vec<Row>,
}

/// One person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: MemberId,
    pub name: String,
    pub is_me: bool,
    pub is_hidden: bool,
    /// The week's.
    pub points: usize,
    pub(super) scores: Member,
    /// The day on which each of their devices was last heard from.
    pub(super) devices: Vec<Day>,
}

/// Who has the most points of a week in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    pub daily: Mode,
    pub names: String,
    pub points: usize,
}

impl Table {
    pub fn of(membership: &Membership, today: Day) -> Self {
        let (turma, mut rows) = (&membership.turma, Vec::<Row>::new());
        let mut people = Vec::from_iter(turma.people());
        // Two may have joined under one name, neither knowing of the other. The first keeps it.
        people.sort_by_key(|(id, person)| (person.name.stamp, *id));
        for (id, scores) in people {
            let taken = Vec::from_iter(rows.iter().map(|row| row.name.clone()));
            let is_me = membership.me() == Some(id);
            rows.push(Row {
                id,
                name: names::distinct(&scores.name.value, &taken),
                is_me,
                is_hidden: !is_me && membership.hidden.contains(&id),
                points: scores.total(today.monday()),
                devices: turma.rows_of(id).map(|(_, row)| row.heard).collect(),
                scores,
            });
        }
        rows.sort_by_key(|row| (Reverse(row.points), row.name.clone()));
        Self { name: membership.name(), today, is_new: turma.name.stamp.day == today, rows }
    }

    pub fn me(&self) -> Option<&Row> {
        self.rows.iter().find(|row| row.is_me)
    }

    /// Everyone but the player, by name.
    pub fn others(&self) -> Vec<(MemberId, String)> {
        let others = self.rows.iter().filter(|row| !row.is_me);
        let mut others = Vec::from_iter(others.map(|row| (row.id, row.name.clone())));
        others.sort_by(|one, other| one.1.cmp(&other.1));
        others
    }

    /// Silent since before last week.
    pub fn is_away(&self, row: &Row) -> bool {
        row.scores.heard < self.today.monday().plus(-7)
    }

    /// The rows that are not hidden: those that are present, or those that are away.
    pub fn shown(&self, are_away: bool) -> Vec<Row> {
        let is_shown = |row: &&Row| !row.is_hidden && self.is_away(row) == are_away;
        self.rows.iter().filter(is_shown).cloned().collect()
    }

    /// Today's points in that daily, as far as they are known.
    pub fn points_today(&self, row: &Row, daily: Mode) -> Option<u8> {
        row.scores.points.get(&(self.today, daily.daily_index()?)).copied()
    }

    /// Whether nobody is known to have done better today in that daily.
    pub fn is_best_today(&self, row: &Row, daily: Mode) -> bool {
        let points = self.points_today(row, daily);
        points > Some(0) && self.rows.iter().all(|other| self.points_today(other, daily) <= points)
    }

    /// For a row with no news of today, so that silence never reads as a loss.
    pub fn silence(&self, row: &Row) -> Option<String> {
        let heard = row.scores.heard;
        match self.today.0 - heard.0 {
            ..=0 => None,
            1 => Some("sem notícias hoje".into()),
            2..=6 => Some(format!("sem notícias desde {}", heard.weekday_name())),
            _ => Some(format!("sem notícias desde {}", heard.day_and_month())),
        }
    }

    /// Of the week that starts on that Monday, for each game in which someone scored.
    pub fn bests(&self, monday: Day) -> Vec<Best> {
        let best = |(column, daily)| {
            let (names, points) = self.leaders(|row| row.scores.points_in(monday, column))?;
            Some(Best { daily, names: listed(&names), points })
        };
        Mode::DAILIES.into_iter().enumerate().filter_map(best).collect()
    }

    /// Those with the most points, if they have any.
    pub(super) fn leaders(&self, points: impl Fn(&Row) -> usize) -> Option<(Vec<String>, usize)> {
        let most = self.rows.iter().map(&points).max().filter(|&most| most > 0)?;
        Some((self.names(|row| points(row) == most), most))
    }

    /// In an order that the week's play does not change.
    pub fn names(&self, is_wanted: impl Fn(&Row) -> bool) -> Vec<String> {
        let mut names = Vec::from_iter(
            self.rows.iter().filter(|row| is_wanted(row)).map(|row| row.name.clone()),
        );
        names.sort();
        names
    }

    /// The daily with the most results here. It is where a newcomer starts.
    pub fn most_played(&self) -> Mode {
        let games = self.rows.iter().flat_map(|row| row.scores.points.keys());
        let results = |daily: Mode| {
            games.clone().filter(|(_, column)| Some(*column) == daily.daily_index()).count()
        };
        let most =
            Mode::DAILIES.into_iter().max_by_key(|&it| (results(it), it == Mode::USUAL_DAILY));
        most.unwrap_or(Mode::USUAL_DAILY)
    }

    /// "Mãe e Pai já jogaram".
    pub fn who_has_played(&self) -> String {
        let has_played = |row: &Row| row.scores.points.keys().any(|&(day, _)| day == self.today);
        match &self.names(has_played)[..] {
            [] => "Ainda sem jogos de hoje".into(),
            [name] => format!("{name} já jogou"),
            names => format!("{} já jogaram", a_few_of(names)),
        }
    }

    /// Everyone but the player, in short.
    pub fn company(&self) -> String {
        match &self.names(|row| !row.is_me)[..] {
            [] => "Só você, por enquanto".into(),
            names => a_few_of(names),
        }
    }

    /// How the others did in that daily today: "Mãe acertou em 2; Pai e Vó acertaram em 4".
    pub fn others_in(&self, daily: Mode) -> Option<String> {
        let group = |points: u8| {
            let names = self.names(|row| {
                !row.is_me && !row.is_hidden && self.points_today(row, daily) == Some(points)
            });
            let outcome = match (tries_for(daily, points), names.len()) {
                (_, 0) => return None,
                (Some(tries), 1) => format!("acertou em {tries}"),
                (Some(tries), _) => format!("acertaram em {tries}"),
                (None, 1) => "perdeu".into(),
                (None, _) => "perderam".into(),
            };
            Some(format!("{} {outcome}", a_few_of(&names)))
        };
        let groups = Vec::from_iter((0..=most_points(daily)).rev().filter_map(group));
        (!groups.is_empty()).then(|| groups.join("; "))
    }
}

/// Up to three names, or two and a count of the rest.
pub(super) fn a_few_of(names: &[String]) -> String {
    match names {
        [one, other, rest @ ..] if rest.len() > 1 => {
            format!("{one}, {other} e mais {}", rest.len())
        }
        _ => listed(names),
    }
}
