//! Who this device is in duels, and whom it has met.

use rules::AnyGame;
use rules::links::{Duel, Entry, PUZZLES_KEPT, RIVALS, decode_rivals, encode_rivals, tidy_name};

use super::Store;

/// What this device did with a puzzle.
#[derive(Clone, Copy)]
pub enum Deed {
    /// Chose its words or number.
    Picked,
    /// Looked at the others' games before finishing it.
    Peeked,
    /// Sent it on after giving it up.
    SentGivenUp,
}

impl Deed {
    fn note(self) -> &'static str {
        match self {
            Self::Picked => "made",
            Self::Peeked => "peeked",
            Self::SentGivenUp => "sent",
        }
    }
}

impl Store {
    pub fn name(self) -> String {
        self.note("name").unwrap_or_default()
    }

    pub fn set_name(self, name: &str) {
        self.set_note("name", tidy_name(&self.platform.normalize(name)));
    }

    /// `None` until it has made a duel's link.
    pub fn tag(self) -> Option<u16> {
        self.note("tag")?.parse().ok()
    }

    pub fn tag_for_link(self) -> u16 {
        let tag = self.tag().unwrap_or_else(|| self.platform.random_below(1 << 16) as u16);
        self.set_note("tag", tag);
        tag
    }

    pub fn has(self, deed: Deed, puzzle_id: &str) -> bool {
        self.note(deed.note()).is_some_and(|ids| ids.split(' ').any(|id| id == puzzle_id))
    }

    pub fn remember(self, deed: Deed, puzzle_id: &str) {
        let earlier = self.note(deed.note()).unwrap_or_default();
        let others = earlier.split(' ').filter(|id| *id != puzzle_id);
        let ids = [puzzle_id].into_iter().chain(others).take(PUZZLES_KEPT);
        self.set_note(deed.note(), Vec::from_iter(ids).join(" "));
    }

    /// Whether the player had the answer without finding it. Their game is then no score to beat.
    pub fn knew_answer(self, puzzle_id: &str) -> bool {
        self.has(Deed::Picked, puzzle_id) || self.has(Deed::Peeked, puzzle_id)
    }

    /// Without the games whose answer the player had seen.
    pub fn fair(self, games: &[AnyGame]) -> Vec<AnyGame> {
        let peeked = self.note(Deed::Peeked.note()).unwrap_or_default();
        let is_fair =
            |game: &&AnyGame| peeked.is_empty() || !peeked.split(' ').any(|id| id == game.id());
        games.iter().filter(is_fair).cloned().collect()
    }

    pub fn rivals(self, puzzle_id: &str) -> Duel {
        self.find(&RIVALS, puzzle_id, decode_rivals).unwrap_or_default()
    }

    /// Keeps the games in a `link`, but for this device's, whose moves are given if it has finished.
    pub fn meet_rivals(self, puzzle_id: &str, link: &Duel, own_moves: Option<String>) {
        let mut own = own_moves.map(|moves| Entry::new(&self.name(), moves));
        if let Some(own) = &mut own {
            own.tag = self.tag();
        }
        let met = self.rivals(puzzle_id).meet(link, own.as_ref());
        if !met.0.is_empty() {
            self.put(&RIVALS, &[&encode_rivals(puzzle_id, &met)]);
            self.keep_latest(&RIVALS, PUZZLES_KEPT);
        }
    }
}
