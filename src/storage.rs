//! Reading and writing collections of records, even when the browser's storage is full, blocked or
//! damaged.
//!
//! Nothing is cached: every call reads storage again, so tabs never overwrite each other.

mod backup;
mod duels;
mod erasing;
mod migration;
mod preferences;
mod saves;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trouble;
mod turmas;

pub use saves::Saves;
mod raw;

use leptos::prelude::*;
use leptos::reactive::graph::Observer;
use rules::collection;
use rules::collection::{Collection, Merge, Merged, Unread};

use crate::platform::Platform;
use raw::RawStorage;
use trouble::{Notice, Trouble};

pub struct Receipt {
    /// What became of each line.
    pub merges: Vec<Merge>,
    /// False if the lines are in memory only.
    pub is_stored: bool,
}

#[derive(Clone, Copy)]
pub struct Store {
    platform: &'static Platform,
    /// Reading a key subscribes to its changes.
    changes: StoredValue<Vec<(&'static str, ArcTrigger)>>,
    /// The lines that storage refused, by collection.
    waiting: StoredValue<Vec<(&'static Collection, String)>>,
    notice: RwSignal<Notice>,
    /// APAGAR TUDO was confirmed, in this tab or another.
    pub erased: Trigger,
    /// Something other than the page's own game has written: another tab, a dialog or an import.
    pub changed: Trigger,
}

impl Store {
    pub fn new(platform: &'static Platform) -> Self {
        let store = Self {
            platform,
            changes: StoredValue::default(),
            waiting: StoredValue::default(),
            notice: RwSignal::default(),
            erased: Trigger::new(),
            changed: Trigger::new(),
        };
        migration::migrate(store);
        store
    }

    pub fn announce_change(self) {
        self.changed.notify();
    }

    /// Decodes a whole collection, and sets aside what is damaged.
    pub fn all<T>(self, collection: &Collection, decode: fn(&str) -> Result<T, Unread>) -> Vec<T> {
        self.starting_with(collection, "", decode)
    }

    pub fn starting_with<T>(
        self,
        collection: &Collection,
        prefix: &str,
        decode: fn(&str) -> Result<T, Unread>,
    ) -> Vec<T> {
        let mut records = Vec::new();
        self.visit(collection, prefix, &mut |line| {
            records.push(decode(line)?);
            Ok(())
        });
        records
    }

    pub fn find<T>(
        self,
        collection: &Collection,
        id: &str,
        decode: fn(&str) -> Result<T, Unread>,
    ) -> Option<T> {
        self.starting_with(collection, &format!("{id} "), decode)
            .pop()
    }

    pub fn is_empty(self, collection: &Collection) -> bool {
        self.body(collection).trim().is_empty()
    }

    /// Adds lines, or replaces those of the same id where the collection allows.
    pub fn put(self, collection: &'static Collection, lines: &[&str]) -> Receipt {
        let receipt = self
            .append(collection, lines)
            .unwrap_or_else(|| self.merge(collection, lines));
        if receipt.merges.iter().any(|&merge| merge != Merge::Known) {
            self.follow_change(collection.key);
        }
        receipt
    }

    /// Adds new lines at the end without indexing the collection. `None` if a full merge is needed.
    fn append(self, collection: &Collection, lines: &[&str]) -> Option<Receipt> {
        let mut body = self
            .waiting
            .read_value()
            .is_empty()
            .then(|| self.stored(collection))??;
        let merges = collection::append(&mut body, lines)?;
        let is_stored = !merges.contains(&Merge::Added) || self.write(collection, &body);
        is_stored.then_some(Receipt { merges, is_stored })
    }

    fn merge(self, collection: &'static Collection, lines: &[&str]) -> Receipt {
        let stored = self.stored(collection);
        let waiting = self.waiting_on(collection);
        let mut merged = Merged::new(collection, stored.as_deref().unwrap_or_default());
        merged.add_all(collection::lines(&waiting));
        let merges = merged.add_all(lines.iter().copied());
        let body = merged.body();
        let is_stored = stored.is_some_and(|old| old == body || self.write(collection, &body));

        if is_stored {
            self.set_waiting(collection, String::new());
            self.recover();
        } else {
            let mut still_waiting = Merged::new(collection, &waiting);
            still_waiting.add_all(lines.iter().copied());
            self.set_waiting(collection, still_waiting.body());
        }
        Receipt { merges, is_stored }
    }

    /// Drops all but the lines that were added last.
    pub fn keep_latest(self, collection: &Collection, count: usize) {
        let lines = self.all(collection, |line| Ok(line.to_string()));
        let oldest = &lines[..lines.len().saturating_sub(count)];
        self.retain(collection, &|line| !oldest.iter().any(|old| old == line));
    }

    /// Drops the lines that fail `keep`.
    pub fn retain(self, collection: &Collection, keep: &dyn Fn(&str) -> bool) {
        for (_, lines) in self
            .waiting
            .write_value()
            .iter_mut()
            .filter(|(on, _)| on.key == collection.key)
        {
            *lines = collection::filter(lines, keep);
        }
        let Some(old) = self.stored(collection) else {
            return;
        };
        let body = collection::filter(&old, keep);
        if body != old {
            self.write(collection, &body);
        }
    }

    /// For a change of that key, in this tab or another. With no key, any may have changed. That
    /// may have made room, so it is also the time to try again with what waits.
    pub fn follow_change(self, changed: &str) {
        for (key, trigger) in self.changes.get_value() {
            if changed.is_empty() || changed == key {
                trigger.notify();
            }
        }
        for (collection, _) in self.waiting.get_value() {
            self.merge(collection, &[]);
        }
    }

    /// Subscribes to the changes of a key, without reading it.
    fn track(self, key: &'static str) {
        // Event handlers read storage too, and have nothing to subscribe.
        if Observer::get().is_none() {
            return;
        }
        let mut changes = self.changes.write_value();
        let place = changes
            .iter()
            .take_while(|(known, _)| *known != key)
            .count();
        if place == changes.len() {
            changes.push((key, ArcTrigger::new()));
        }
        changes[place].1.track();
    }

    fn visit(
        self,
        collection: &Collection,
        prefix: &str,
        read: &mut dyn FnMut(&str) -> Result<(), Unread>,
    ) {
        let body = self.body(collection);
        if !collection::has_line(&body, prefix) {
            return;
        }
        let wanted = collection::lines(&body).filter(|line| line.starts_with(prefix));
        let damaged: Vec<_> = wanted
            .filter(|line| read(line) == Err(Unread::Damaged))
            .collect();
        if damaged.is_empty() {
            return;
        }
        self.note_trouble(Trouble::Damaged);
        // With no room for the copy, the lines stay where they are.
        if RawStorage(self.platform).set_aside(collection, &damaged) {
            self.retain(collection, &|line| {
                (collection.check)(line) != Err(Unread::Damaged)
            });
        }
    }

    /// The stored lines, merged with those that storage refused.
    fn body(self, collection: &Collection) -> String {
        self.track(collection.key);
        let stored = self.stored(collection).unwrap_or_default();
        match self.waiting_on(collection) {
            waiting if waiting.trim().is_empty() => stored,
            waiting => Merged::new(collection, &format!("{stored}\n{waiting}")).body(),
        }
    }

    fn stored(self, collection: &Collection) -> Option<String> {
        RawStorage(self.platform)
            .read(collection)
            .map_err(|trouble| self.note_trouble(trouble))
            .ok()
    }

    fn write(self, collection: &Collection, body: &str) -> bool {
        RawStorage(self.platform)
            .write(collection, body)
            .map_err(|trouble| self.note_trouble(trouble))
            .is_ok()
    }

    fn waiting_on(self, collection: &Collection) -> String {
        let waiting = self.waiting.read_value();
        waiting
            .iter()
            .find(|(on, _)| on.key == collection.key)
            .map(|(_, lines)| lines.clone())
            .unwrap_or_default()
    }

    fn set_waiting(self, collection: &'static Collection, lines: String) {
        let mut waiting = self.waiting.write_value();
        waiting.retain(|(on, _)| on.key != collection.key);
        waiting.extend((!lines.is_empty()).then_some((collection, lines)));
        // Moving to a new release reloads the page, which would lose them.
        self.platform
            .page()
            .tell_page("unsaved", if waiting.is_empty() { "false" } else { "true" });
    }
}
