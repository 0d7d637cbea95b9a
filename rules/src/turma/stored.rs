//! A turma's line in storage and in an export.

use super::code::Report;
use super::membership::{Membership, Role};
use super::refusal::Refusal;
use crate::calendar::Day;
use crate::shelf::{Shelf, Unread};

const TURMA_LIMIT: usize = 5;
const ROLES: [(Role, &str); 3] =
    [(Role::Invited, "invited"), (Role::Left, "left"), (Role::Member, "member")];

/// One line a turma. Lines are merged before they are put here.
pub const TURMAS: Shelf = Shelf {
    key: "palpite.turmas",
    check: |line| Membership::decode(line).map(drop),
    replaces: |_, _| true,
};

impl Membership {
    /// It asks no clock, so a wrong one loses nothing.
    pub fn encode(&self) -> String {
        let role = ROLES.iter().find(|(role, _)| *role == self.role).map_or("", |(_, name)| name);
        let row = self.row.map(|row| format!(",{row},{}", self.since.0)).unwrap_or_default();
        let hidden = String::from_iter(self.hidden.iter().map(|id| format!(",{id}")));
        let code = Report::for_storage(&self.turma, self.row).encode();
        format!("{} {role}{row} hidden{hidden} {code}", line_id(self.turma.id))
    }

    pub fn decode(line: &str) -> Result<Self, Unread> {
        let [id, role, hidden, code] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return Err(Unread::Damaged);
        };
        let Report { turma, counts_liar, .. } = match Report::decode(code) {
            Ok(report) if line_id(report.turma.id) == id => report,
            Err(Refusal::Newer) => return Err(Unread::Later),
            _ => return Err(Unread::Damaged),
        };
        let (role, row, since) = read_role(role).ok_or(Unread::Damaged)?;
        if row.is_some_and(|row| !turma.members.contains_key(&row)) {
            return Err(Unread::Damaged);
        }
        let hidden = hidden.split(',').filter_map(|id| id.parse().ok()).collect();
        Ok(Self { turma, role, row, since, hidden, counts_liar })
    }

    /// Whether version 1 stored it, for a member.
    pub fn is_of_version_1(line: &str) -> bool {
        line.split(' ').nth(1).is_some_and(|role| role.parse::<u32>().is_ok())
    }
}

fn read_role(field: &str) -> Option<(Role, Option<u32>, Day)> {
    match field.split(',').collect::<Vec<_>>()[..] {
        ["invited" | "looking"] => Some((Role::Invited, None, Day(0))),
        // Version 1's members have always been there.
        [row] => Some((Role::Member, Some(row.parse().ok()?), Day(0))),
        [role, row, since] => {
            let (role, _) = ROLES.into_iter().find(|&(_, name)| name == role)?;
            Some((role, Some(row.parse().ok()?), Day(since.parse().ok()?)))
        }
        _ => None,
    }
}

pub fn line_id(turma_id: u32) -> String {
    format!("t{turma_id}")
}

/// Which of the `known` turmas must go for another to come. Only one that the player is not in may.
pub fn make_room(known: &[Membership]) -> Result<Option<u32>, Refusal> {
    match known.iter().min_by_key(|membership| membership.role) {
        Some(spare) if known.len() >= TURMA_LIMIT => match spare.role {
            Role::Member => Err(Refusal::TooManyTurmas),
            _ => Ok(Some(spare.turma.id)),
        },
        _ => Ok(None),
    }
}
