//! A turma's line in storage and in an export.

use super::code::{TurmaLink, person_of_row};
use super::error::TurmaError;
use super::facts::{Person, Turma};
use super::membership::{Membership, Role};
use crate::calendar::Day;
use crate::collection::{Collection, Unread};

const TURMA_LIMIT: usize = 5;
/// The latest weeks that have results are kept, whatever the date, so a wrong clock loses nothing.
const WEEKS_KEPT: usize = 6;
const ROLES: [(Role, &str); 3] = [
    (Role::Invited, "invited"),
    (Role::Left, "left"),
    (Role::Member, "member"),
];

/// One line a turma. Lines are merged before they are put here.
pub const TURMAS: Collection = Collection {
    key: "palpite.turmas",
    check: |line| Membership::decode(line).map(drop),
    replaces: |_, _| true,
};

impl Membership {
    /// Its first code has the player alone, and each of the others has everyone in one week.
    pub fn encode(&self) -> String {
        let role = ROLES
            .iter()
            .find(|(role, _)| *role == self.role)
            .map_or("", |(_, name)| name);
        let hidden = String::from_iter(self.hidden.iter().map(|id| format!(",{id}")));
        let code = |turma: Turma, day| TurmaLink { turma, day }.encode();

        let mut codes = vec![code(
            self.turma.with_people(Vec::from_iter(self.me.clone())),
            Day::FIRST,
        )];
        let mut monday = Some(self.turma.days().max().unwrap_or(Day::FIRST).monday());
        while let Some(week) = monday.filter(|_| codes.len() <= WEEKS_KEPT) {
            let sunday = week.plus(6);
            codes.push(code(self.turma.during(&(week..=sunday)), sunday));
            monday = self
                .turma
                .days()
                .filter(|&day| day < week)
                .max()
                .map(Day::monday);
        }
        format!(
            "{} {role},{} hidden{hidden} {}",
            line_id(self.turma.id),
            self.since.0,
            codes.join(" ")
        )
    }

    pub fn decode(line: &str) -> Result<Self, Unread> {
        let [id, role, hidden, first, ref weeks @ ..] = Vec::from_iter(line.split(' '))[..] else {
            return Err(Unread::Damaged);
        };
        let read = |code| match TurmaLink::decode(code) {
            Ok(link) if line_id(link.turma.id) == id => Ok(link.turma),
            Err(TurmaError::Newer) => Err(Unread::Later),
            _ => Err(Unread::Damaged),
        };
        let mut membership = Self::invited(read(first)?);
        membership.read_role(role, first).ok_or(Unread::Damaged)?;
        for code in weeks {
            membership.turma.merge(read(code)?);
        }
        membership.hidden = hidden.split(',').filter_map(|id| id.parse().ok()).collect();
        Ok(membership)
    }

    /// Versions 1 and 2 stored one code with everyone in it, and named the device's row.
    fn read_role(&mut self, field: &str, code: &str) -> Option<()> {
        let (role, row, since) = match Vec::from_iter(field.split(','))[..] {
            ["invited" | "looking"] => return Some(()),
            [row] => ("member", Some(row), "0"),
            [role, row, since] => (role, Some(row), since),
            [role, since] => (role, None, since),
            _ => return None,
        };
        self.role = ROLES.into_iter().find(|&(_, name)| name == role)?.0;
        self.since = Day(since.parse().ok()?);
        self.me = match row {
            None => self.turma.people.pop(),
            Some(row) => {
                let person = self.turma.person(person_of_row(code, row.parse().ok()?)?);
                person.map(|person| Person::new(person.id, person.name.clone()))
            }
        };
        if self.me.is_none() {
            self.role = Role::Invited;
        }
        Some(())
    }
}

pub fn line_id(turma_id: u32) -> String {
    format!("t{turma_id}")
}

/// Which of the `known` turmas must go for another to come. Only one that the player is not in may.
pub fn make_room(known: &[Membership]) -> Result<Option<u32>, TurmaError> {
    match known.iter().min_by_key(|membership| membership.role) {
        Some(spare) if known.len() >= TURMA_LIMIT => match spare.role {
            Role::Member => Err(TurmaError::TooManyTurmas),
            _ => Ok(Some(spare.turma.id)),
        },
        _ => Ok(None),
    }
}
