//! Keeping lines of text in the browser's storage, whatever state that is in.
//!
//! Nothing is cached: every call reads storage again, so tabs never overwrite each other. Lines
//! that storage refuses wait in memory and go along with the next write.

mod shelf;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use leptos::prelude::*;

use crate::platform::Host;
pub use shelf::{Shelf, Tally};

/// What the player should be told about their storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

pub struct Receipt {
    pub tally: Tally,
    /// False if the lines are in memory only.
    pub is_stored: bool,
}

#[derive(Clone, Copy)]
pub struct Store {
    host: Host,
    /// Lines that could not be written, by key.
    unsaved: StoredValue<Vec<(&'static str, String)>>,
    trouble: RwSignal<Option<Trouble>>,
    /// Fires when something other than a move changed storage: another tab, or an import.
    changed: Trigger,
}

impl Store {
    pub fn new(host: Host) -> Self {
        let (unsaved, trouble) = (StoredValue::default(), RwSignal::new(None));
        Self { host, unsaved, trouble, changed: Trigger::new() }
    }

    pub fn trouble(self) -> Option<Trouble> {
        self.trouble.get()
    }

    pub fn track_changes(self) {
        self.changed.track();
    }

    pub fn announce_change(self) {
        self.changed.notify();
    }

    /// Decodes a whole shelf, and sets aside what cannot be read.
    pub fn all<T>(self, shelf: &Shelf, decode: fn(&str) -> Option<T>) -> Vec<T> {
        let mut records = Vec::new();
        self.visit(shelf, &mut |line| decode(line).map(|record| records.push(record)).is_some());
        records
    }

    /// A shelf's readable lines, as they are stored.
    pub fn lines(self, shelf: &Shelf) -> Vec<String> {
        let mut lines = Vec::new();
        self.visit(shelf, &mut |line| {
            (shelf.is_valid)(line).then(|| lines.push(line.into())).is_some()
        });
        lines
    }

    pub fn find(self, shelf: &Shelf, id: &str) -> Option<String> {
        let is_wanted = |line: &&str| shelf::id_of(line) == id && (shelf.is_valid)(line);
        shelf::lines(&self.body(shelf)).find(is_wanted).map(String::from)
    }

    /// Adds lines, or replaces those of the same id where the shelf allows.
    pub fn put(self, shelf: &Shelf, lines: &[&str]) -> Receipt {
        let stored = self.stored(shelf);
        let (old, unsaved) = (stored.as_deref().unwrap_or_default(), self.unsaved(shelf));
        let waiting: Vec<_> = shelf::lines(&unsaved).collect();
        let (body, tally) = shelf.merge(old, &waiting, lines);
        let is_stored = stored.is_some() && (old == body || self.write(shelf, &body));

        let waiting = if is_stored { String::new() } else { shelf.merge(&unsaved, &[], lines).0 };
        self.unsaved.update_value(|unsaved| {
            unsaved.retain(|(key, _)| *key != shelf.key);
            unsaved.push((shelf.key, waiting));
        });
        Receipt { tally, is_stored }
    }

    /// Drops the stored lines that fail `keep`.
    pub fn retain(self, shelf: &Shelf, keep: &dyn Fn(&str) -> bool) {
        let Some(old) = self.stored(shelf) else { return };
        let body = shelf::filter(&old, keep);
        if body != old {
            self.write(shelf, &body);
        }
    }

    fn visit(self, shelf: &Shelf, accept: &mut dyn FnMut(&str) -> bool) {
        let body = self.body(shelf);
        let unreadable: Vec<_> = shelf::lines(&body).filter(|line| !accept(line)).collect();
        if unreadable.is_empty() {
            return;
        }
        self.report(Trouble::Damaged);
        let key = format!("{}.unreadable", shelf.key);
        let aside = self.host.read(&key).ok().flatten().unwrap_or_default();
        // With no room for the copy, the lines stay where they are.
        if self.host.write(&key, &(aside + &shelf::join(&unreadable))).is_ok() {
            self.retain(shelf, &shelf.is_valid);
        }
    }

    /// The shelf's lines in storage, or `None` where storage is not ours to use.
    fn stored(self, shelf: &Shelf) -> Option<String> {
        let value = self.host.read(shelf.key).map_err(|_| Trouble::Blocked);
        let body =
            value.and_then(|value| shelf::open(value.unwrap_or_default()).ok_or(Trouble::Newer));
        body.map_err(|trouble| self.report(trouble)).ok()
    }

    /// The stored lines with the unsaved ones over them.
    fn body(self, shelf: &Shelf) -> String {
        let (stored, unsaved) = (self.stored(shelf).unwrap_or_default(), self.unsaved(shelf));
        if unsaved.is_empty() {
            return stored;
        }
        shelf.merge(&stored, &shelf::lines(&unsaved).collect::<Vec<_>>(), &[]).0
    }

    fn unsaved(self, shelf: &Shelf) -> String {
        let unsaved = self.unsaved.read_value();
        unsaved
            .iter()
            .find(|(key, _)| *key == shelf.key)
            .map(|(_, body)| body.clone())
            .unwrap_or_default()
    }

    fn write(self, shelf: &Shelf, body: &str) -> bool {
        let written = self.host.write(shelf.key, &shelf::seal(body));
        written.map_err(|_| self.report(Trouble::Full)).is_ok()
    }

    fn report(self, trouble: Trouble) {
        if self.trouble.get_untracked() != Some(trouble) {
            self.trouble.set(Some(trouble));
        }
    }
}
