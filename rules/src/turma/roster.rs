//! What is known of a turma. Each part is settled by an order that all devices share, so links may be
//! merged in any order and any number of times.

use std::collections::BTreeMap;

use crate::calendar::Day;
use crate::mode::Mode;

pub const ID_BITS: u32 = 24;
/// Mentiroso's column, after those of [`Mode::DAILIES`]. Only version 1 scored in it.
pub const LIAR: usize = Mode::DAILIES.len();

/// Random, so that two members with one name stay two.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turma {
    pub id: u32,
    pub name: Stamped<String>,
    pub members: BTreeMap<MemberId, Member>,
}

/// One device's row. Only that device changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Empty for a device that came in by "sou eu".
    pub name: Stamped<String>,
    /// Another row of the same person.
    pub same_as: Stamped<Option<MemberId>>,
    /// The latest day on which it made a link.
    pub heard: Day,
    /// By day and column. A loss is 0.
    pub points: BTreeMap<(Day, usize), u8>,
    /// By Monday: a week of which version 1 sent only the total.
    pub totals: BTreeMap<Day, u8>,
}

/// Of two, the one with the later stamp stays.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamped<T> {
    pub stamp: Stamp,
    pub value: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    pub day: Day,
    pub revision: u32,
}

impl Stamp {
    pub const FIRST: Self = Self { day: Day(0), revision: 0 };

    /// Later than this one, whatever the clock says.
    pub fn next(self, today: Day) -> Self {
        let revised = Self { revision: self.revision.saturating_add(1), ..self };
        revised.max(Self { day: today, revision: 0 })
    }

    pub fn on<T>(self, value: T) -> Stamped<T> {
        Stamped { stamp: self, value }
    }
}

impl Turma {
    /// `other` is the same turma, as someone else knows it.
    pub fn merge(&mut self, other: Self) {
        self.name = other.name.max(self.name.clone());
        for (id, theirs) in other.members {
            let ours = self.members.entry(id).or_insert_with(|| theirs.clone());
            ours.name = theirs.name.clone().max(ours.name.clone());
            ours.same_as = theirs.same_as.clone().max(ours.same_as.clone());
            ours.take_scores(&theirs);
        }
    }

    /// The id that stands for that row's person: where "same as" ends, or the lowest of its loop.
    pub fn person(&self, id: MemberId) -> MemberId {
        let next =
            |id| self.members.get(&id)?.same_as.value.filter(|it| self.members.contains_key(it));
        let (mut path, mut last) = (vec![id], id);
        while let Some(other) = next(last) {
            if path.contains(&other) {
                return path.into_iter().skip_while(|&it| it != other).min().unwrap_or(other);
            }
            path.push(other);
            last = other;
        }
        last
    }

    pub fn rows_of(&self, person: MemberId) -> impl Iterator<Item = (MemberId, &Member)> {
        let rows = self.members.iter().map(|(&id, row)| (id, row));
        rows.filter(move |&(id, _)| self.person(id) == person)
    }

    /// Each person's rows joined into one, for showing. A row with no name and no person is left out.
    pub fn people(&self) -> BTreeMap<MemberId, Member> {
        let mut people = self.members.clone();
        people.retain(|&id, _| self.person(id) == id);
        for (&id, row) in &self.members {
            if let Some(person) = people.get_mut(&self.person(id)) {
                person.take_scores(row);
                let is_renamed_since = row.name.stamp > row.same_as.stamp;
                if is_renamed_since || person.name.value.is_empty() {
                    person.name = row.name.clone().max(person.name.clone());
                }
            }
        }
        people.retain(|_, person| !person.name.value.is_empty());
        people
    }
}

impl Member {
    pub fn new(heard: Day) -> Self {
        let (name, same_as) = (Stamp::FIRST.on(String::new()), Stamp::FIRST.on(None));
        Self { name, same_as, heard, points: BTreeMap::new(), totals: BTreeMap::new() }
    }

    /// Of two results for one puzzle the worse stands, since the better may have known the answer.
    pub fn score(&mut self, game: (Day, usize), points: u8) {
        let known = self.points.entry(game).or_insert(points);
        *known = points.min(*known);
    }

    pub fn points_in(&self, monday: Day, column: usize) -> usize {
        let week = (0..7).filter_map(|day| self.points.get(&(monday.plus(day), column)));
        week.map(|&points| usize::from(points)).sum()
    }

    pub fn total(&self, monday: Day) -> usize {
        // Version 1's totals cover every column but the first, Detetive's.
        let others: usize = (1..=LIAR).map(|column| self.points_in(monday, column)).sum();
        let sent = self.totals.get(&monday).map_or(0, |&total| total.into());
        self.points_in(monday, 0) + others.max(sent)
    }

    /// What it had by that day, of that week and the one before.
    pub fn as_of(&self, day: Day) -> Self {
        let (mut row, heard) = (self.clone(), self.heard.min(day));
        let days = day.monday().plus(-7)..=heard;
        row.heard = heard;
        row.points.retain(|(day, _), _| days.contains(day));
        row.totals.retain(|monday, _| days.contains(monday));
        row
    }

    fn take_scores(&mut self, other: &Self) {
        self.heard = self.heard.max(other.heard);
        other.points.iter().for_each(|(&game, &points)| self.score(game, points));
        for (&monday, &total) in &other.totals {
            let known = self.totals.entry(monday).or_default();
            *known = total.max(*known);
        }
    }
}
