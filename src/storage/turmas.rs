//! The turmas that this device knows.

use rules::collection::{Merge, id_of};
use rules::turma::{Membership, Role, TURMAS, TurmaError, line_id, make_room};

use super::Store;

/// Each turma is one line, which is read again before any change.
#[derive(Clone, Copy)]
pub struct TurmaStore(Store);

impl Store {
    pub fn turmas(self) -> TurmaStore {
        TurmaStore(self)
    }
}

impl TurmaStore {
    pub fn all(self) -> Vec<Membership> {
        self.0.read(&TURMAS, "", Membership::decode)
    }

    pub fn joined(self) -> impl Iterator<Item = Membership> {
        self.all().into_iter().filter(|it| it.role == Role::Member)
    }

    pub fn find(self, id: u32) -> Option<Membership> {
        self.0.find(&TURMAS, &line_id(id), Membership::decode)
    }

    /// Reads that turma again, changes it and writes it, all at once.
    pub fn change<T>(self, id: u32, change: impl FnOnce(&mut Membership) -> T) -> Option<T> {
        let mut membership = self.find(id)?;
        let outcome = change(&mut membership);
        self.0.put(&TURMAS, &membership.encode());
        Some(outcome)
    }

    pub fn merge(self, new: Membership) -> Result<Merge, TurmaError> {
        let id = new.turma.id;
        if let Some(known) = self.find(id) {
            self.change(id, |turma| turma.merge(new));
            return Ok(if self.find(id) == Some(known) {
                Merge::Known
            } else {
                Merge::Replaced
            });
        }
        if let Some(spare) = make_room(&self.all())? {
            self.0
                .retain(&TURMAS, &|line| id_of(line) != line_id(spare));
        }
        self.0.put(&TURMAS, &new.encode());
        Ok(Merge::Added)
    }

    /// The one whose table was on the page last.
    pub fn latest(self) -> Option<u32> {
        self.0.note("turma")?.parse().ok()
    }

    pub fn set_latest(self, id: u32) {
        self.0.set_note("turma", id);
    }
}
