//! What is known of a turma. Merging is a union, so links may come in any order and any number of
//! times.

use std::ops::RangeInclusive;

use crate::Day;

/// Random, so that two people with one name stay two.
pub type PersonId = u32;

/// Results go by column: first those of `Mode::DAILIES`, then two that only version 1 scored in.
pub const GAME_COLUMNS: usize = 4;
pub const LIAR_COLUMN: usize = 4;
/// A week's points in all games together, kept under its Monday.
pub const TOTAL_COLUMN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turma {
    pub id: u32,
    pub name: Name,
    /// In the order of their ids.
    pub people: Vec<Person>,
}

/// When two versions of a name are merged, the higher revision wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub revision: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    /// Points by day and column, in that order. A loss is 0.
    pub results: Vec<((Day, usize), u8)>,
}

impl Name {
    pub fn first(text: String) -> Self {
        Self { revision: 0, text }
    }

    pub fn changed_to(&self, text: String) -> Self {
        Self {
            revision: self.revision.saturating_add(1),
            text,
        }
    }
}

impl Turma {
    /// `other` is the same turma, as someone else knows it.
    pub fn merge(&mut self, other: Self) {
        self.name = other.name.max(self.name.clone());
        for person in other.people {
            self.add(person);
        }
    }

    pub fn add(&mut self, person: Person) {
        match self
            .people
            .binary_search_by_key(&person.id, |known| known.id)
        {
            Ok(place) => self.people[place].merge(person),
            Err(place) => self.people.insert(place, person),
        }
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn with_people(&self, people: Vec<Person>) -> Self {
        Self {
            id: self.id,
            name: self.name.clone(),
            people,
        }
    }

    /// Everyone, with only their results of those days.
    pub fn during(&self, days: &RangeInclusive<Day>) -> Self {
        let mut turma = self.clone();
        for person in &mut turma.people {
            person.results.retain(|((day, _), _)| days.contains(day));
        }
        turma
    }

    /// The day of every result.
    pub fn days(&self) -> impl Iterator<Item = Day> {
        self.people
            .iter()
            .flat_map(|person| &person.results)
            .map(|((day, _), _)| *day)
    }
}

impl Person {
    pub fn new(id: PersonId, name: Name) -> Self {
        Self {
            id,
            name,
            results: Vec::new(),
        }
    }

    /// Of two results for one puzzle, the better stands.
    pub fn record(&mut self, day: Day, column: usize, points: u8) {
        match self
            .results
            .binary_search_by_key(&(day, column), |(key, _)| *key)
        {
            Ok(place) => self.results[place].1 = points.max(self.results[place].1),
            Err(place) => self.results.insert(place, ((day, column), points)),
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.name = other.name.max(self.name.clone());
        for ((day, column), points) in other.results {
            self.record(day, column, points);
        }
    }

    pub fn points(&self, day: Day, column: usize) -> Option<u8> {
        self.results
            .iter()
            .find(|(key, _)| *key == (day, column))
            .map(|(_, points)| *points)
    }

    /// `None` if they have no result in that week and column.
    pub fn week_points(&self, monday: Day, column: usize) -> Option<usize> {
        let points = (0..7).filter_map(|offset| self.points(monday.plus(offset), column));
        points.map(usize::from).reduce(|sum, points| sum + points)
    }
}

/// The days that a table shows and a link carries: last week, and this one so far.
pub fn two_weeks_to(today: Day) -> RangeInclusive<Day> {
    today.monday().plus(-7)..=today
}
