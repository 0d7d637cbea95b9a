//! A turma as one device keeps it, and what its player can do there.

use std::collections::BTreeSet;

use super::code::Report;
use super::games::{self, Games};
use super::names;
use super::refusal::Refusal;
use super::roster::{Charter, ID_BITS, MEMBER_LIMIT, Member, MemberId, Turma};
use crate::any_game::AnyGame;
use crate::calendar::Day;
use crate::mode::Mode;
use crate::shelf::{Shelf, Unread};

pub const TURMA_LIMIT: usize = 5;

/// One line a turma. Lines are merged before they are put here.
pub const TURMAS: Shelf = Shelf {
    key: "palpite.turmas",
    check: |line| Membership::decode(line).map(drop),
    replaces: |_, _| true,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Has yet to say whether they will join.
    Invited,
    Looking,
    Member(MemberId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub turma: Turma,
    pub role: Role,
    /// Left out of this device's table. Its links still carry them.
    pub hidden: BTreeSet<MemberId>,
}

impl Membership {
    pub fn invited(turma: Turma) -> Self {
        Self { turma, role: Role::Invited, hidden: BTreeSet::new() }
    }

    /// `ids` are random: the turma's and its maker's.
    pub fn create(
        turma_name: &str,
        name: &str,
        (id, maker): (u32, MemberId),
        today: Day,
    ) -> Result<Self, Refusal> {
        let turma_name =
            names::tidy(turma_name, names::TURMA_NAME_LIMIT).ok_or(Refusal::NoTurmaName)?;
        let charter = Charter { revision: 0, games: Games::ALL, name: turma_name, maker };
        let mut new = Self::invited(Turma { id, charter, members: Default::default() });
        new.join(name, maker, today)?;
        Ok(new)
    }

    pub fn join(&mut self, name: &str, id: MemberId, today: Day) -> Result<(), Refusal> {
        let name = names::tidy(name, names::MEMBER_NAME_LIMIT).ok_or(Refusal::NoName)?;
        if self.turma.people().len() >= MEMBER_LIMIT {
            return Err(Refusal::Full);
        }
        // Namesakes are numbered in the order of their ids, and the first keeps the bare name.
        let id = match self.namesake(&name).map(|earlier| earlier + 1) {
            Some(lowest) if lowest < 1 << ID_BITS => lowest + id % ((1 << ID_BITS) - lowest),
            _ => id,
        };
        self.turma.members.insert(id, Member::new(name, today));
        self.role = Role::Member(id);
        Ok(())
    }

    /// The last of those who have that name already.
    pub fn namesake(&self, typed: &str) -> Option<MemberId> {
        let name = names::tidy(typed, names::MEMBER_NAME_LIMIT)?.to_lowercase();
        let mut people = self.turma.people().into_iter();
        people.rfind(|(_, member)| member.name.1.to_lowercase() == name).map(|(id, _)| id)
    }

    pub fn me(&self) -> Option<MemberId> {
        let Role::Member(id) = self.role else { return None };
        Some(self.turma.person(id))
    }

    pub fn is_maker(&self) -> bool {
        self.me() == Some(self.turma.person(self.turma.charter.maker))
    }

    /// "Sou eu". The lower id stays, so two devices that say it of each other agree.
    pub fn claim(&mut self, other: MemberId) {
        let Some(name) = self.turma.members.get(&other).map(|member| member.name.1.clone()) else {
            return;
        };
        let me = self.me().unwrap_or(other);
        if me != other
            && let Some(higher) = self.turma.members.get_mut(&me.max(other))
        {
            higher.same_as = Some(me.min(other));
        }
        self.role = Role::Member(me.min(other));
        _ = self.rename(&name);
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        let name = names::tidy(name, names::MEMBER_NAME_LIMIT).ok_or(Refusal::NoName)?;
        if let Some(me) = self.me().and_then(|me| self.turma.members.get_mut(&me)) {
            me.rename(name);
        }
        Ok(())
    }

    /// Only the maker can.
    pub fn toggle_game(&mut self, daily: Mode) {
        if self.is_maker() {
            let charter = &mut self.turma.charter;
            (charter.revision, charter.games) =
                (charter.revision.saturating_add(1), charter.games.toggled(daily));
        }
    }

    pub fn toggle_hidden(&mut self, id: MemberId) {
        if !self.hidden.remove(&id) {
            self.hidden.insert(id);
        }
    }

    /// Of two devices that are members under different ids, this one keeps its own.
    pub fn merge(&mut self, other: Self) {
        self.turma.merge(other.turma);
        self.hidden.extend(other.hidden);
        if self.me().is_none() {
            self.role = self.role.max(other.role);
        }
    }

    /// This device's own `dailies` stand over whatever links say of its player.
    pub fn with_own(mut self, dailies: &[AnyGame], today: Day) -> Self {
        let Some(me) = self.me() else { return self };
        let ids = Vec::from_iter(
            self.turma.members.keys().copied().filter(|&id| self.turma.person(id) == me),
        );
        let own = dailies.iter().filter_map(|game| {
            let (score, since) = (game.score(), today.monday().plus(-7));
            let day = score.daily.filter(|day| (since..=today).contains(day))?;
            Some((
                (day, games::COUNTED.iter().position(|&it| it == game.mode())?),
                games::points(score)?,
            ))
        });
        let own = Vec::from_iter(own);
        for (id, member) in self.turma.members.iter_mut().filter(|(id, _)| ids.contains(id)) {
            member.points.extend(own.iter().copied());
            if *id == me {
                member.heard = today;
            }
        }
        self
    }

    pub fn report(&self, today: Day) -> Report {
        Report { turma: self.turma.clone(), sender: self.me(), day: today }
    }

    pub fn encode(&self, today: Day) -> String {
        let role = match self.role {
            Role::Invited => "invited".into(),
            Role::Looking => "looking".into(),
            Role::Member(id) => self.turma.person(id).to_string(),
        };
        let hidden = String::from_iter(self.hidden.iter().map(|id| format!(",{id}")));
        let report = self.clone().with_own(&[], today).report(today);
        format!("{} {role} hidden{hidden} {}", line_id(self.turma.id), report.encode(true))
    }

    pub fn decode(line: &str) -> Result<Self, Unread> {
        let [id, role, hidden, code] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return Err(Unread::Damaged);
        };
        let turma = match Report::decode(code) {
            Ok(report) if line_id(report.turma.id) == id => report.turma,
            Err(Refusal::Newer) => return Err(Unread::Later),
            _ => return Err(Unread::Damaged),
        };
        let role = match role {
            "invited" => Role::Invited,
            "looking" => Role::Looking,
            id => Role::Member(
                id.parse()
                    .ok()
                    .filter(|id| turma.members.contains_key(id))
                    .ok_or(Unread::Damaged)?,
            ),
        };
        let hidden = hidden.split(',').filter_map(|id| id.parse().ok()).collect();
        Ok(Self { turma, role, hidden })
    }
}

pub fn line_id(turma_id: u32) -> String {
    format!("t{turma_id}")
}

/// Which of the `known` turmas must go for another to come. Only one that was never joined may.
pub fn make_room(known: &[Membership]) -> Result<Option<u32>, Refusal> {
    if known.len() < TURMA_LIMIT {
        return Ok(None);
    }
    let unjoined = known.iter().find(|membership| membership.me().is_none());
    unjoined.map(|membership| Some(membership.turma.id)).ok_or(Refusal::TooManyTurmas)
}
