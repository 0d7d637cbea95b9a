//! The turmas that this device knows.

use rules::shelf::{Merge, id_of};
use rules::turma::{Membership, Refusal, TURMAS, line_id, make_room};
use rules::{AnyGame, Day};

use super::{Receipt, Store};

impl Store {
    pub fn turmas(self) -> Vec<Membership> {
        self.all(&TURMAS, Membership::decode)
    }

    pub fn turma(self, id: u32) -> Option<Membership> {
        self.find(&TURMAS, &line_id(id), Membership::decode)
    }

    pub fn merge_turma(self, new: Membership) -> Result<Merge, Refusal> {
        let merged = match self.turma(new.turma.id) {
            Some(mut known) => {
                known.merge(new, self.today());
                known
            }
            None => {
                if let Some(spare) = make_room(&self.turmas())? {
                    self.retain(&TURMAS, &|line| id_of(line) != line_id(spare));
                }
                new
            }
        };
        Ok(self.keep_turma(&merged).merges.pop().unwrap_or(Merge::Known))
    }

    pub fn keep_turma(self, membership: &Membership) -> Receipt {
        self.put(&TURMAS, &[&membership.encode()])
    }

    /// Writes the points of those games into the player's rows, where no better result can undo them.
    pub(super) fn keep_points(self, dailies: &[AnyGame]) {
        for turma in self.turmas() {
            self.keep_turma(&turma.with_results(dailies, self.today()));
        }
    }

    /// Version 1 stored none of the player's own points, and Mentiroso's can no longer be counted
    /// afresh. It also gave the player's name in a turma to their duels.
    pub fn migrate_turmas(self, dailies: impl Fn() -> Vec<AnyGame>) {
        if self.all(&TURMAS, |line| Ok(Membership::is_of_version_1(line))).contains(&true) {
            self.keep_points(&self.fair(&dailies()));
            if self.turmas().iter().any(|turma| turma.is_known_as(&self.name())) {
                self.set_name("");
            }
        }
    }

    /// The one whose table was on the page last.
    pub fn latest_turma(self) -> Option<u32> {
        self.note("turma")?.parse().ok()
    }

    pub fn set_latest_turma(self, id: u32) {
        self.set_note("turma", id);
    }

    pub(super) fn today(self) -> Day {
        Day::at(self.platform.now())
    }
}
