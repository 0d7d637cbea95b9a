//! Who this device is in duels, and whom it has met.

use rules::links::{Duel, Entry, RIVALS, tidy_name};

use super::Store;

/// Only the latest puzzles keep their rivals. An older one's link brings them back.
const PUZZLES_KEPT: usize = 40;

/// The player's name and tag, and the rivals' games of the latest puzzles.
#[derive(Clone, Copy)]
pub struct DuelStore(Store);

impl Store {
    pub fn duels(self) -> DuelStore {
        DuelStore(self)
    }
}

impl DuelStore {
    pub fn name(self) -> String {
        self.0.note("name").unwrap_or_default()
    }

    pub fn set_name(self, name: &str) {
        self.0
            .set_note("name", tidy_name(&self.0.platform.device().normalize(name)));
    }

    /// `None` until it has made a duel's link.
    pub fn tag(self) -> Option<u16> {
        self.0.note("tag")?.parse().ok()
    }

    pub fn tag_for_link(self) -> u16 {
        let tag = self
            .tag()
            .unwrap_or_else(|| self.0.platform.device().random_below(1 << 16) as u16);
        self.0.set_note("tag", tag);
        tag
    }

    pub fn rivals(self, puzzle_id: &str) -> Duel {
        let codes = self.0.text(&RIVALS, puzzle_id).unwrap_or_default();
        Duel(codes.split(' ').filter_map(Entry::from_code).collect())
    }

    /// Keeps the games in a `link`, but for this device's, whose moves are given if it has
    /// finished.
    pub fn meet_rivals(self, puzzle_id: &str, link: &Duel, own_moves: Option<String>) {
        let own = own_moves.map(|moves| Entry {
            tag: self.tag(),
            ..Entry::new(&self.name(), moves)
        });
        let met = self.rivals(puzzle_id).meet(link, own.as_ref());
        if !met.is_empty() {
            self.0.set_text(&RIVALS, puzzle_id, met.codes(" "));
            self.0.keep_latest(&RIVALS, PUZZLES_KEPT);
        }
    }
}
