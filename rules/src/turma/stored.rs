//! A turma's line in storage and in an export.

use std::iter::successors;

use super::{Membership, Role, TurmaError, TurmaLink};
use crate::Day;
use crate::collection::{Collection, LineError};

const TURMA_LIMIT: usize = 5;
/// The latest weeks that have results are kept, whatever the date, so a wrong clock loses nothing.
const WEEKS_KEPT: usize = 6;

/// One line a turma. Lines are merged before they are put here.
pub const TURMAS: Collection = Collection {
    key: "palpite.turmas",
    check: |line| Membership::decode(line).map(drop),
    replaces: |_, _| true,
};

impl Membership {
    /// Its first code has the player alone, and each of the others has everyone in one week.
    pub fn encode(&self) -> String {
        let role = self.role;
        let hidden = String::from_iter(self.hidden.iter().map(|id| format!(",{id}")));
        let me = self.turma.with_people(Vec::from_iter(self.me.clone()));
        let mut codes = vec![me.encode(Day::FIRST)];
        let mondays = || self.turma.days().map(Day::monday);
        // With no results yet, one week still has the names.
        let latest = mondays().max().unwrap_or(Day::FIRST.monday());
        let earlier = |&monday: &Day| mondays().filter(|&other| other < monday).max();
        for monday in successors(Some(latest), earlier).take(WEEKS_KEPT) {
            let sunday = monday.plus(6);
            codes.push(self.turma.during(&(monday..=sunday)).encode(sunday));
        }
        format!(
            "{} {role},{} hidden{hidden} {}",
            line_id(self.turma.id),
            self.since.0,
            codes.join(" ")
        )
    }

    pub fn decode(line: &str) -> Result<Self, LineError> {
        let fields = Vec::from_iter(line.split(' '));
        let [id, role, hidden, me, ref weeks @ ..] = fields[..] else {
            return Err(LineError::Damaged);
        };
        let read = |code| match TurmaLink::decode(code) {
            Ok(link) if line_id(link.turma.id) == id => Ok(link.turma),
            Err(TurmaError::Newer) => Err(LineError::Later),
            _ => Err(LineError::Damaged),
        };
        let mut turma = read(me)?;
        let me = turma.people.pop();
        for code in weeks {
            turma.merge(read(code)?);
        }
        let (role, since) = read_role(role).ok_or(LineError::Damaged)?;
        Ok(Self {
            turma,
            role,
            me,
            since,
            hidden: hidden.split(',').filter_map(|id| id.parse().ok()).collect(),
        })
    }
}

fn read_role(field: &str) -> Option<(Role, Day)> {
    let (role, since) = field.split_once(',')?;
    Some((role.parse().ok()?, Day(since.parse().ok()?)))
}

pub fn line_id(turma_id: u32) -> String {
    format!("t{turma_id}")
}

/// At the limit, picks a turma to remove so that another fits. It fails if the player is a member
/// of them all.
pub fn make_room(known: &[Membership]) -> Result<Option<u32>, TurmaError> {
    match known.iter().min_by_key(|membership| membership.role) {
        Some(spare) if known.len() >= TURMA_LIMIT => match spare.role {
            Role::Member => Err(TurmaError::TooManyTurmas),
            _ => Ok(Some(spare.turma.id)),
        },
        _ => Ok(None),
    }
}
