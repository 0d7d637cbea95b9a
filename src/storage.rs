//! Reading and writing collections of records, even when the browser's storage is full, blocked or
//! damaged.
//!
//! Nothing is cached: every call reads storage again, so tabs never overwrite each other.

pub mod backup;
mod duels;
mod migration;
mod preferences;
mod raw;
mod saves;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trouble;
mod turmas;

use leptos::prelude::*;
use leptos::reactive::graph::Observer;
use rules::collection::{self, Collection, LineError, Merge, Merged, OUR_KEYS};

use crate::platform::Platform;
pub use migration::{migrate_games, migrate_records};
use raw::RawStorage;
pub use saves::Saves;

pub struct Receipt {
    /// What became of each line.
    pub merges: Vec<Merge>,
    /// False if the lines are in memory only.
    pub is_stored: bool,
}

#[derive(Clone, Copy)]
pub struct Store {
    platform: &'static Platform,
    pub raw: RawStorage,
    /// Reading a key subscribes to its changes.
    changes: StoredValue<Vec<(&'static str, ArcTrigger)>>,
    /// The lines that storage refused, by collection.
    unsaved: StoredValue<Vec<(&'static Collection, String)>>,
    /// APAGAR TUDO was confirmed, in this tab or another.
    pub erased: Trigger,
    /// Something other than the page's own game has written: another tab, a dialog or an import.
    pub changed: Trigger,
}

impl Store {
    pub fn new(platform: &'static Platform) -> Self {
        Self {
            platform,
            raw: RawStorage::new(platform),
            changes: StoredValue::default(),
            unsaved: StoredValue::default(),
            erased: Trigger::new(),
            changed: Trigger::new(),
        }
    }

    /// Decodes the lines that start with `prefix`, and sets aside what is damaged.
    pub fn read<T>(
        self,
        collection: &Collection,
        prefix: &str,
        decode: impl Fn(&str) -> Result<T, LineError>,
    ) -> Vec<T> {
        let body = self.body(collection);
        let mut records = Vec::new();
        let mut is_damaged = false;
        for line in collection::lines(&body).filter(|line| line.starts_with(prefix)) {
            match decode(line) {
                Ok(record) => records.push(record),
                Err(error) => is_damaged |= error == LineError::Damaged,
            }
        }
        if is_damaged {
            self.raw.set_aside_damage(collection);
        }
        records
    }

    pub fn find<T>(
        self,
        collection: &Collection,
        id: &str,
        decode: fn(&str) -> Result<T, LineError>,
    ) -> Option<T> {
        self.read(collection, &format!("{id} "), decode).pop()
    }

    pub fn is_empty(self, collection: &Collection) -> bool {
        self.body(collection).trim().is_empty()
    }

    /// Adds lines, or replaces those of the same id where the collection allows.
    pub fn put(self, collection: &'static Collection, lines: &str) -> Receipt {
        let receipt = self.merge(collection, lines);
        if receipt.merges.iter().any(|&merge| merge != Merge::Known) {
            self.follow_change(collection.key);
        }
        receipt
    }

    /// Drops the lines that fail `keep`.
    pub fn retain(self, collection: &'static Collection, keep: &dyn Fn(&str) -> bool) {
        let unsaved = collection::filter(&self.unsaved_lines(collection), keep);
        self.set_unsaved(collection, unsaved);
        self.raw.retain(collection.key, keep);
    }

    /// Drops all but the lines that were added last.
    pub fn keep_latest(self, collection: &'static Collection, count: usize) {
        let body = self.body(collection);
        let latest = Vec::from_iter(body.lines().rev().take(count));
        self.retain(collection, &|line| latest.contains(&line));
    }

    pub fn erase(self) {
        let storage = self.platform.storage();
        for key in storage.keys() {
            if key.starts_with(OUR_KEYS) {
                storage.remove(&key);
            }
        }
        self.follow_erasure();
    }

    /// For APAGAR TUDO, in this tab or another.
    pub fn follow_erasure(self) {
        for (collection, _) in self.unsaved.get_value() {
            self.set_unsaved(collection, String::new());
        }
        self.raw.notice.note_recovery();
        self.erased.notify();
        self.follow_change("");
    }

    /// For a change of that key, in this tab or another. With no key, any may have changed. That
    /// may have made room, so it is also the time to try again with what is unsaved.
    pub fn follow_change(self, changed: &str) {
        for (key, trigger) in self.changes.get_value() {
            if changed.is_empty() || changed == key {
                trigger.notify();
            }
        }
        for (collection, _) in self.unsaved.get_value() {
            self.merge(collection, "");
        }
    }

    fn merge(self, collection: &'static Collection, lines: &str) -> Receipt {
        let stored = self.raw.read(collection.key);
        let unsaved = self.unsaved_lines(collection);
        let mut merged = Merged::new(collection, stored.as_deref().unwrap_or_default());
        merged.add_all(&unsaved);
        let merges = merged.add_all(lines);
        let body = merged.body();

        let is_stored =
            stored.is_some_and(|old| old == body || self.raw.write(collection.key, &body));
        let unsaved = if is_stored {
            String::new()
        } else {
            unsaved + lines
        };
        self.set_unsaved(collection, Merged::new(collection, &unsaved).body());
        if self.unsaved.read_value().is_empty() {
            self.raw.notice.note_recovery();
        }
        Receipt { merges, is_stored }
    }

    /// The stored lines, merged with those that storage refused.
    fn body(self, collection: &Collection) -> String {
        self.track(collection.key);
        let stored = self.raw.read(collection.key).unwrap_or_default();
        match self.unsaved_lines(collection) {
            unsaved if unsaved.is_empty() => stored,
            unsaved => Merged::new(collection, &format!("{stored}\n{unsaved}")).body(),
        }
    }

    fn track(self, key: &'static str) {
        // Event handlers read storage too, and have nothing to subscribe.
        if Observer::get().is_none() {
            return;
        }
        let mut changes = self.changes.write_value();
        let place = changes.iter().take_while(|(it, _)| *it != key).count();
        if place == changes.len() {
            changes.push((key, ArcTrigger::new()));
        }
        changes[place].1.track();
    }

    fn unsaved_lines(self, collection: &Collection) -> String {
        let unsaved = self.unsaved.read_value();
        let found = unsaved.iter().find(|(it, _)| it.key == collection.key);
        found.map(|(_, lines)| lines.clone()).unwrap_or_default()
    }

    fn set_unsaved(self, collection: &'static Collection, lines: String) {
        let mut unsaved = self.unsaved.write_value();
        unsaved.retain(|(it, _)| it.key != collection.key);
        unsaved.extend((!lines.is_empty()).then_some((collection, lines)));
        // Tell `assets/updates.js` about unsaved lines, because reloading for a new release would
        // lose them.
        let has_any = !unsaved.is_empty();
        self.platform
            .page()
            .set_data("unsaved", &has_any.to_string());
    }
}
