//! Safekeeping shelves of records in the browser's storage, whatever state that is in.
//!
//! Nothing is cached: every call reads storage again, so tabs never overwrite each other.

mod backup;
mod duels;
mod migration;
mod preferences;
mod saves;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trouble;
mod turmas;

pub use saves::Saves;
mod vault;

use leptos::prelude::*;
use rules::shelf;
use rules::shelf::{Merge, Merged, Shelf, Unread};

use crate::platform::Platform;
use trouble::{Notice, Trouble};
use vault::Vault;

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
    /// The lines that storage refused, by shelf.
    waiting: StoredValue<Vec<(&'static Shelf, String)>>,
    notice: RwSignal<Notice>,
    /// APAGAR TUDO was confirmed, in this tab or another.
    pub erased: Trigger,
    /// Something other than the page's own game has written: another tab, a dialog or an import.
    pub changed: Trigger,
}

impl Store {
    pub fn new(platform: &'static Platform) -> Self {
        let (changes, waiting, notice) = Default::default();
        let store = Self {
            platform,
            changes,
            waiting,
            notice,
            erased: Trigger::new(),
            changed: Trigger::new(),
        };
        untrack(|| migration::migrate(store));
        store
    }

    pub fn announce_change(self) {
        self.changed.notify();
    }

    /// Decodes a whole shelf, and sets aside what is damaged.
    pub fn all<T>(self, shelf: &Shelf, decode: fn(&str) -> Result<T, Unread>) -> Vec<T> {
        self.starting_with(shelf, "", decode)
    }

    pub fn starting_with<T>(
        self,
        shelf: &Shelf,
        prefix: &str,
        decode: fn(&str) -> Result<T, Unread>,
    ) -> Vec<T> {
        let mut records = Vec::new();
        self.visit(shelf, prefix, &mut |line| {
            records.push(decode(line)?);
            Ok(())
        });
        records
    }

    pub fn find<T>(
        self,
        shelf: &Shelf,
        id: &str,
        decode: fn(&str) -> Result<T, Unread>,
    ) -> Option<T> {
        self.starting_with(shelf, &format!("{id} "), decode).pop()
    }

    pub fn is_empty(self, shelf: &Shelf) -> bool {
        self.body(shelf).trim().is_empty()
    }

    /// Adds lines, or replaces those of the same id where the shelf allows.
    pub fn put(self, shelf: &'static Shelf, lines: &[&str]) -> Receipt {
        let receipt = self.append(shelf, lines).unwrap_or_else(|| self.merge(shelf, lines));
        if receipt.merges.iter().any(|&merge| merge != Merge::Known) {
            self.follow_change(shelf.key);
        }
        receipt
    }

    /// The quick way, which works for new lines while all is well.
    fn append(self, shelf: &Shelf, lines: &[&str]) -> Option<Receipt> {
        let mut body = self.waiting.read_value().is_empty().then(|| self.stored(shelf))??;
        let merges = shelf::append(&mut body, lines)?;
        let is_stored = !merges.contains(&Merge::Added) || self.write(shelf, &body);
        is_stored.then_some(Receipt { merges, is_stored })
    }

    fn merge(self, shelf: &'static Shelf, lines: &[&str]) -> Receipt {
        let (stored, waiting) = (self.stored(shelf), self.waiting_on(shelf));
        let mut merged = Merged::new(shelf, stored.as_deref().unwrap_or_default());
        merged.add_all(shelf::lines(&waiting));
        let merges = merged.add_all(lines.iter().copied());
        let body = merged.body();
        let is_stored = stored.is_some_and(|old| old == body || self.write(shelf, &body));

        if is_stored {
            self.set_waiting(shelf, String::new());
            self.recover();
        } else {
            let mut still_waiting = Merged::new(shelf, &waiting);
            still_waiting.add_all(lines.iter().copied());
            self.set_waiting(shelf, still_waiting.body());
        }
        Receipt { merges, is_stored }
    }

    /// Drops all but the lines that were added last.
    pub fn keep_latest(self, shelf: &Shelf, count: usize) {
        let lines = self.all(shelf, |line| Ok(line.to_string()));
        let oldest = &lines[..lines.len().saturating_sub(count)];
        self.retain(shelf, &|line| !oldest.iter().any(|old| old == line));
    }

    /// Drops the lines that fail `keep`.
    pub fn retain(self, shelf: &Shelf, keep: &dyn Fn(&str) -> bool) {
        for (_, lines) in
            self.waiting.write_value().iter_mut().filter(|(on, _)| on.key == shelf.key)
        {
            *lines = shelf::filter(lines, keep);
        }
        let Some(old) = self.stored(shelf) else { return };
        let body = shelf::filter(&old, keep);
        if body != old {
            self.write(shelf, &body);
        }
    }

    /// For a change of that key, in this tab or another. With no key, any may have changed. That may
    /// have made room, so it is also the time to try again with what waits.
    pub fn follow_change(self, changed: &str) {
        for (key, trigger) in self.changes.get_value() {
            if changed.is_empty() || changed == key {
                trigger.notify();
            }
        }
        for (shelf, _) in self.waiting.get_value() {
            self.merge(shelf, &[]);
        }
    }

    /// Subscribes to the changes of a key, without reading it.
    fn track(self, key: &'static str) {
        let mut changes = self.changes.write_value();
        let place = changes.iter().take_while(|(known, _)| *known != key).count();
        if place == changes.len() {
            changes.push((key, ArcTrigger::new()));
        }
        changes[place].1.track();
    }

    fn visit(self, shelf: &Shelf, prefix: &str, read: &mut dyn FnMut(&str) -> Result<(), Unread>) {
        let body = self.body(shelf);
        if !shelf::has_line(&body, prefix) {
            return;
        }
        let wanted = shelf::lines(&body).filter(|line| line.starts_with(prefix));
        let damaged: Vec<_> = wanted.filter(|line| read(line) == Err(Unread::Damaged)).collect();
        if damaged.is_empty() {
            return;
        }
        self.report(Trouble::Damaged);
        // With no room for the copy, the lines stay where they are.
        if Vault(self.platform).set_aside(shelf, &damaged) {
            self.retain(shelf, &|line| (shelf.check)(line) != Err(Unread::Damaged));
        }
    }

    /// The stored lines with the waiting ones over them.
    fn body(self, shelf: &Shelf) -> String {
        self.track(shelf.key);
        let stored = self.stored(shelf).unwrap_or_default();
        match self.waiting_on(shelf) {
            waiting if waiting.trim().is_empty() => stored,
            waiting => Merged::new(shelf, &format!("{stored}\n{waiting}")).body(),
        }
    }

    fn stored(self, shelf: &Shelf) -> Option<String> {
        Vault(self.platform).read(shelf).map_err(|trouble| self.report(trouble)).ok()
    }

    fn write(self, shelf: &Shelf, body: &str) -> bool {
        Vault(self.platform).write(shelf, body).map_err(|trouble| self.report(trouble)).is_ok()
    }

    fn waiting_on(self, shelf: &Shelf) -> String {
        let waiting = self.waiting.read_value();
        waiting
            .iter()
            .find(|(on, _)| on.key == shelf.key)
            .map(|(_, lines)| lines.clone())
            .unwrap_or_default()
    }

    fn set_waiting(self, shelf: &'static Shelf, lines: String) {
        let mut waiting = self.waiting.write_value();
        waiting.retain(|(on, _)| on.key != shelf.key);
        waiting.extend((!lines.is_empty()).then_some((shelf, lines)));
        // Moving to a new release reloads the page, which would lose them.
        self.platform.tell_page("unsaved", if waiting.is_empty() { "false" } else { "true" });
    }
}
