//! Who this device is in duels, and whom it has met.

use rules::links::{Duel, Entry, PUZZLES_KEPT, RIVALS, decode_rivals, encode_rivals, tidy_name};

use super::Store;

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
        self.0
            .find(&RIVALS, puzzle_id, decode_rivals)
            .unwrap_or_default()
    }

    /// Keeps the games in a `link`, but for this device's, whose moves are given if it has
    /// finished.
    pub fn meet_rivals(self, puzzle_id: &str, link: &Duel, own_moves: Option<String>) {
        let own = own_moves.map(|moves| Entry {
            tag: self.tag(),
            ..Entry::new(&self.name(), moves)
        });
        let met = self.rivals(puzzle_id).meet(link, own.as_ref());
        if !met.0.is_empty() {
            self.0.put(&RIVALS, &encode_rivals(puzzle_id, &met));
            self.0.keep_latest(&RIVALS, PUZZLES_KEPT);
        }
    }
}
