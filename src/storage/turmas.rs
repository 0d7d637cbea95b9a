//! The turmas that this device knows.

use rules::Day;
use rules::shelf::{Merge, id_of};
use rules::turma::{Membership, Refusal, TURMAS, line_id, make_room};

use super::{Receipt, Store};

impl Store {
    pub fn turmas(self) -> Vec<Membership> {
        self.all(&TURMAS, Membership::decode)
    }

    pub fn turma(self, id: u32) -> Option<Membership> {
        self.find(&TURMAS, &line_id(id), Membership::decode)
    }

    /// Adds a turma, or what is new in it.
    pub fn merge_turma(self, new: Membership) -> Result<Merge, Refusal> {
        let merged = match self.turma(new.turma.id) {
            Some(mut known) => {
                known.merge(new);
                known
            }
            None => {
                if let Some(unjoined) = make_room(&self.turmas())? {
                    self.forget_turma(unjoined);
                }
                new
            }
        };
        Ok(self.keep_turma(&merged).merges.pop().unwrap_or(Merge::Known))
    }

    pub fn keep_turma(self, membership: &Membership) -> Receipt {
        self.put(&TURMAS, &[&membership.encode(Day::at(self.platform.now()))])
    }

    pub fn forget_turma(self, id: u32) {
        self.retain(&TURMAS, &|line| id_of(line) != line_id(id));
        self.follow_change(TURMAS.key);
    }

    /// The one that was opened last.
    pub fn current_turma(self) -> Option<u32> {
        self.note("turma")?.parse().ok()
    }

    pub fn choose_turma(self, id: u32) {
        self.set_note("turma", id);
    }
}
