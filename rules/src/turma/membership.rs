//! A turma as one device keeps it, and what its player can do there.

use derive_more::{Display, FromStr};

use super::facts::{GAME_COLUMNS, LIAR_COLUMN, Name, two_weeks_to};
use super::{Person, PersonId, Turma, TurmaError, TurmaLink, names, points};
use crate::word::unaccented;
use crate::{AnyGame, Day};

pub const NEW_ID_BITS: u32 = 16;
const PEOPLE_LIMIT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, FromStr)]
#[display(rename_all = "lowercase")]
pub enum Role {
    Invited,
    Left,
    Member,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    /// Everything learned from this turma's links, including those that this device posted.
    pub turma: Turma,
    pub role: Role,
    /// Whom this device plays as. It is added to `turma` only by a post, so a wrong choice can be
    /// taken back before then.
    pub me: Option<Person>,
    /// The Monday from which this device's results count.
    pub since: Day,
    /// Left out of this device's tables, posts and links.
    pub hidden: Vec<PersonId>,
}

impl Membership {
    pub fn invited(turma: Turma) -> Self {
        Self {
            turma,
            role: Role::Invited,
            me: None,
            since: Day(0),
            hidden: Vec::new(),
        }
    }

    /// Creates a turma with a random `id`. Its creator must still join it.
    pub fn create(id: u32, typed_name: &str) -> Result<Self, TurmaError> {
        let name = names::of_turma(typed_name)?;
        Ok(Self::invited(Turma {
            id,
            name: Name::first(name),
            people: Vec::new(),
        }))
    }

    pub fn name(&self) -> String {
        self.turma.name.text.clone()
    }

    pub fn my_id(&self) -> Option<PersonId> {
        self.me
            .as_ref()
            .filter(|_| self.role == Role::Member)
            .map(|me| me.id)
    }

    pub fn my_name(&self) -> Option<String> {
        let id = self.my_id()?;
        self.names()
            .into_iter()
            .find(|(other, _)| *other == id)
            .map(|(_, name)| name)
    }

    /// Everyone, in alphabetical order. Two may have joined under one name, neither knowing of the
    /// other, and then one gets a number.
    pub fn names(&self) -> Vec<(PersonId, String)> {
        let mut named = Vec::new();
        for person in self.with_me().people {
            let name = names::distinct(&person.name.text, &named);
            let place = named.partition_point(|(_, other)| unaccented(other) < unaccented(&name));
            named.insert(place, (person.id, name));
        }
        named
    }

    /// Everyone but the player.
    pub fn others(&self) -> Vec<(PersonId, String)> {
        let mut names = self.names();
        names.retain(|(id, _)| Some(*id) != self.my_id());
        names
    }

    /// Someone with a name like that.
    pub fn namesake(&self, typed: &str) -> Option<(PersonId, String)> {
        let name = names::of_member(typed).ok()?;
        self.names()
            .into_iter()
            .find(|(_, other)| names::are_alike(&name, other))
    }

    /// For someone who is in the turma already, on this device or another.
    pub fn join_as(&mut self, id: PersonId, today: Day) {
        if let Some(person) = self.with_me().person(id) {
            self.enter(Person::new(id, person.name.clone()), today);
        }
    }

    /// `random_id` has [`NEW_ID_BITS`] bits. Someone else's name gets a number.
    pub fn join_as_new(
        &mut self,
        typed: &str,
        random_id: PersonId,
        today: Day,
    ) -> Result<(), TurmaError> {
        let name = Name::first(self.free_name(typed)?);
        let mut recent = self.turma.during(&two_weeks_to(today)).people;
        recent.retain(|person| !person.results.is_empty());
        if recent.len() >= PEOPLE_LIMIT {
            return Err(TurmaError::Full);
        }
        let id = (random_id..)
            .find(|&id| self.turma.person(id).is_none())
            .unwrap_or(random_id);
        self.enter(Person::new(id, name), today);
        Ok(())
    }

    /// Undoes the choice of person, for the "NÃO SOU <name>" button.
    pub fn return_to_invitation(&mut self) {
        self.role = Role::Invited;
        self.me = None;
    }

    pub fn leave(&mut self) {
        self.role = Role::Left;
    }

    pub fn rename_me(&mut self, typed: &str) -> Result<(), TurmaError> {
        let text = self.free_name(typed)?;
        if let Some(me) = self
            .my_id()
            .and_then(|id| self.with_me().person(id).cloned())
        {
            self.me = Some(Person::new(me.id, me.name.changed_to(text)));
        }
        Ok(())
    }

    pub fn rename_turma(&mut self, typed: &str) -> Result<(), TurmaError> {
        self.turma.name = self.turma.name.changed_to(names::of_turma(typed)?);
        Ok(())
    }

    pub fn set_hidden(&mut self, id: PersonId, is_hidden: bool) {
        self.hidden.retain(|&other| other != id);
        self.hidden.extend(is_hidden.then_some(id));
    }

    /// `other` comes from a link, or from the player's own exported history.
    pub fn merge(&mut self, other: Self) {
        self.turma.merge(other.turma);
        for id in other.hidden {
            if !self.hidden.contains(&id) {
                self.hidden.push(id);
            }
        }
        if self.me.is_none() && other.me.is_some() {
            self.role = other.role;
            self.me = other.me;
            self.since = other.since;
        }
    }

    /// The last two weeks, with this device's `dailies` in its player's row.
    pub fn current(&self, dailies: &[AnyGame], today: Day) -> Turma {
        let mut turma = self.with_me();
        if let Some(mut me) = self.me.clone().filter(|_| self.role == Role::Member) {
            // A clock that was ahead on joining has left `since` in the future.
            let since = self
                .since
                .min(today.monday())
                .max(*two_weeks_to(today).start());
            for game in dailies {
                let Some(day) = game.score().daily.filter(|&day| day >= since) else {
                    continue;
                };
                let column = game
                    .mode()
                    .daily_index()
                    .or(self.counted_liar(day).then_some(LIAR_COLUMN));
                if let Some((column, points)) = column.zip(points(game.score())) {
                    me.record(day, column, points);
                }
            }
            turma.add(me);
        }
        turma.during(&two_weeks_to(today))
    }

    /// The link for a post. Its results are also merged into this device's turma, as they will be
    /// into each reader's.
    pub fn post(&mut self, dailies: &[AnyGame], today: Day) -> TurmaLink {
        let mut turma = self.current(dailies, today);
        for person in &mut turma.people {
            person
                .results
                .retain(|((_, column), _)| *column < GAME_COLUMNS);
        }
        turma
            .people
            .retain(|person| !person.results.is_empty() || self.my_id() == Some(person.id));
        self.turma.merge(turma.clone());
        turma
            .people
            .retain(|person| !self.hidden.contains(&person.id));
        TurmaLink { turma, day: today }
    }

    /// Whether version 1 scored Mentiroso in that day's week.
    fn counted_liar(&self, day: Day) -> bool {
        self.turma
            .people
            .iter()
            .any(|person| person.week_points(day.monday(), LIAR_COLUMN).is_some())
    }

    fn with_me(&self) -> Turma {
        let mut turma = self.turma.clone();
        if let Some(me) = &self.me {
            turma.add(me.clone());
        }
        turma
    }

    fn free_name(&self, typed: &str) -> Result<String, TurmaError> {
        Ok(names::distinct(&names::of_member(typed)?, &self.others()))
    }

    fn enter(&mut self, me: Person, today: Day) {
        self.role = Role::Member;
        self.set_hidden(me.id, false);
        self.me = Some(me);
        self.since = today.monday();
    }
}
