//! The turmas that this device knows.

use rules::shelf::{Merge, id_of};
use rules::turma::{Membership, Refusal, TURMAS, line_id, make_room};

use super::Store;

impl Store {
    pub fn turmas(self) -> Vec<Membership> {
        self.all(&TURMAS, Membership::decode)
    }

    pub fn turma(self, id: u32) -> Option<Membership> {
        self.find(&TURMAS, &line_id(id), Membership::decode)
    }

    /// Reads that turma again, changes it and writes it, all at once.
    pub fn change_turma<T>(self, id: u32, change: impl FnOnce(&mut Membership) -> T) -> Option<T> {
        let mut membership = self.turma(id)?;
        let outcome = change(&mut membership);
        self.put(&TURMAS, &[&membership.encode()]);
        Some(outcome)
    }

    pub fn merge_turma(self, new: Membership) -> Result<Merge, Refusal> {
        let id = new.turma.id;
        if let Some(known) = self.turma(id) {
            self.change_turma(id, |turma| turma.merge(new));
            return Ok(if self.turma(id) == Some(known) { Merge::Known } else { Merge::Replaced });
        }
        if let Some(spare) = make_room(&self.turmas())? {
            self.retain(&TURMAS, &|line| id_of(line) != line_id(spare));
        }
        self.put(&TURMAS, &[&new.encode()]);
        Ok(Merge::Added)
    }

    /// The one whose table was on the page last.
    pub fn latest_turma(self) -> Option<u32> {
        self.note("turma")?.parse().ok()
    }

    pub fn set_latest_turma(self, id: u32) {
        self.set_note("turma", id);
    }
}
