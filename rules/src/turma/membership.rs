//! A turma as one device keeps it, and what its player can do there.

use std::collections::BTreeSet;

use super::code::{DAYS_OF_SILENCE, Report};
use super::names::{self, MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};
use super::points::points;
use super::refusal::Refusal;
use super::roster::{LIAR, Member, MemberId, Stamp, Turma};
use crate::any_game::AnyGame;
use crate::calendar::Day;
use crate::mode::Mode;

pub const MEMBER_LIMIT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Invited,
    Left,
    Member,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub turma: Turma,
    pub role: Role,
    /// This device's row. It is kept after leaving, so that coming back adds no other.
    pub row: Option<MemberId>,
    /// The Monday from which this device's results count.
    pub since: Day,
    /// Left out of this device's table. Its links still carry them.
    pub hidden: BTreeSet<MemberId>,
    /// Version 1 stored it, and Mentiroso scored in it.
    pub counts_liar: bool,
}

impl Membership {
    pub fn invited(turma: Turma) -> Self {
        let (role, since, hidden) = (Role::Invited, Day(0), BTreeSet::new());
        Self { turma, role, row: None, since, hidden, counts_liar: false }
    }

    /// The ids are random.
    pub fn create(
        turma_name: &str,
        name: &str,
        (id, row): (u32, MemberId),
        today: Day,
    ) -> Result<Self, Refusal> {
        let nameless = Stamp::FIRST.on(String::new());
        let mut new = Self::invited(Turma { id, name: nameless, members: Default::default() });
        new.rename_turma(turma_name, today)?;
        new.take_name(name, row, today)?;
        Ok(new)
    }

    pub fn name(&self) -> String {
        self.turma.name.value.clone()
    }

    pub fn name_of(&self, row: MemberId) -> Option<String> {
        Some(self.turma.people().remove(&self.turma.person(row))?.name.value)
    }

    /// The person that this device plays as.
    pub fn me(&self) -> Option<MemberId> {
        self.row.filter(|_| self.role == Role::Member).map(|row| self.turma.person(row))
    }

    pub fn is_known_as(&self, name: &str) -> bool {
        let own = self.me().and_then(|me| self.name_of(me));
        own.is_some_and(|own| name.starts_with(&own))
    }

    /// What stands for that puzzle, from any of the player's devices.
    pub fn own_points(&self, daily: Mode, day: Day) -> Option<u8> {
        let (rows, game) = (self.turma.rows_of(self.me()?), (day, daily.daily_index()?));
        rows.filter_map(|(_, row)| row.points.get(&game).copied()).min()
    }

    /// Joins under that name, or changes to it. Someone else's name gets a number. `new_row` is
    /// random, for a device that has no row yet.
    pub fn take_name(&mut self, typed: &str, new_row: MemberId, today: Day) -> Result<(), Refusal> {
        let name = names::tidy(typed, MEMBER_NAME_LIMIT).ok_or(Refusal::NoName)?;
        let others = self.others();
        let is_present = |(_, other): &&(_, Member)| other.heard >= today.plus(-DAYS_OF_SILENCE);
        if self.me().is_none() && others.iter().filter(is_present).count() >= MEMBER_LIMIT {
            return Err(Refusal::Full);
        }
        let taken = Vec::from_iter(others.into_iter().map(|(_, other)| other.name.value));
        let stamp = self.next_stamp(today);
        self.enter(new_row, today).name = stamp.on(names::distinct(&name, &taken));
        Ok(())
    }

    /// Someone else with a name like that.
    pub fn namesake(&self, typed: &str) -> Option<(MemberId, String)> {
        let name = names::tidy(typed, MEMBER_NAME_LIMIT)?;
        let mut others = self.others().into_iter().map(|(id, other)| (id, other.name.value));
        others.find(|(_, other)| names::are_alike(&name, other))
    }

    /// "Sou eu". It changes only this device's row.
    pub fn claim(&mut self, person: MemberId, new_row: MemberId, today: Day) {
        let stamp = self.next_stamp(today);
        self.enter(new_row, today).same_as = stamp.on(Some(person));
    }

    /// Whether this device has said "sou eu".
    pub fn has_claimed(&self) -> bool {
        self.own_row().is_some_and(|row| row.same_as.value.is_some())
    }

    /// A device that came in by "sou eu" is then invited again.
    pub fn take_claim_back(&mut self, today: Day) {
        let stamp = self.next_stamp(today);
        if let Some(row) = self.own_row_mut() {
            row.same_as = stamp.on(None);
            if row.name.value.is_empty() {
                self.role = Role::Invited;
            }
        }
    }

    pub fn rename_turma(&mut self, typed: &str, today: Day) -> Result<(), Refusal> {
        let name = names::tidy(typed, TURMA_NAME_LIMIT).ok_or(Refusal::NoTurmaName)?;
        self.turma.name = self.turma.name.stamp.next(today).on(name);
        Ok(())
    }

    pub fn leave(&mut self) {
        self.role = Role::Left;
    }

    pub fn toggle_hidden(&mut self, id: MemberId) {
        if !self.hidden.remove(&id) {
            self.hidden.insert(id);
        }
    }

    /// `other` comes from a link, or from the player's own exported history.
    pub fn merge(&mut self, other: Self, today: Day) {
        self.turma.merge(other.turma);
        self.hidden.extend(other.hidden);
        let Some(theirs) = other.row else { return };
        match self.row {
            None => (self.role, self.row, self.since) = (other.role, other.row, other.since),
            Some(own)
                if self.me().is_some_and(|me| me != self.turma.person(theirs))
                    && !self.has_claimed() =>
            {
                self.claim(theirs, own, today);
            }
            Some(_) => {}
        }
    }

    /// With the points of this device's `dailies` in its row.
    pub fn with_results(mut self, dailies: &[AnyGame], today: Day) -> Self {
        // A clock that was ahead on joining has left `since` in the future.
        let since = self.since.clamp(today.monday().plus(-7), today.monday());
        let (days, counts_liar) = (since..=today, self.counts_liar);
        let scored = |game: &AnyGame| {
            let day = game.score().daily.filter(|day| days.contains(day))?;
            let column = game.mode().daily_index().or(counts_liar.then_some(LIAR))?;
            Some(((day, column), points(game.score())?))
        };
        if let Some(row) = self.own_row_mut() {
            for (game, points) in dailies.iter().filter_map(scored) {
                row.score(game, points);
                row.heard = row.heard.max(game.0);
            }
        }
        self
    }

    /// As this device shows and sends it.
    pub fn up_to_date(self, dailies: &[AnyGame], today: Day) -> Self {
        let mut current = self.with_results(dailies, today);
        if let Some(row) = current.own_row_mut() {
            row.heard = today;
        }
        current
    }

    /// A clock that is behind the others' news is wrong, and would send a wrong table.
    pub fn report(&self, today: Day) -> Result<Report, Refusal> {
        if today < Day::FIRST || self.turma.members.values().any(|row| row.heard > today) {
            return Err(Refusal::ClockBehind);
        }
        Ok(Report::of(&self.turma, self.row, today))
    }

    fn others(&self) -> Vec<(MemberId, Member)> {
        let me = self.row.map(|row| self.turma.person(row));
        self.turma.people().into_iter().filter(|&(id, _)| Some(id) != me).collect()
    }

    /// Later than any change to the player's rows.
    fn next_stamp(&self, today: Day) -> Stamp {
        let rows = self.row.into_iter().flat_map(|row| self.turma.rows_of(self.turma.person(row)));
        let stamps = rows.flat_map(|(_, row)| [row.name.stamp, row.same_as.stamp]);
        stamps.max().unwrap_or(Stamp::FIRST).next(today)
    }

    fn enter(&mut self, new_row: MemberId, today: Day) -> &mut Member {
        if self.role != Role::Member {
            (self.role, self.since) = (Role::Member, today.monday());
        }
        let id = *self.row.get_or_insert(new_row);
        self.turma.members.entry(id).or_insert_with(|| Member::new(today))
    }

    fn own_row(&self) -> Option<&Member> {
        self.turma.members.get(&self.row.filter(|_| self.role == Role::Member)?)
    }

    fn own_row_mut(&mut self) -> Option<&mut Member> {
        self.turma.members.get_mut(&self.row.filter(|_| self.role == Role::Member)?)
    }
}
