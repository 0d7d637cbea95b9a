//! The values in the browser's storage: a line with the version, and then the records.

use rules::collection::{self, Collection, LineError};

use super::trouble::{Trouble, TroubleNotice};
use crate::platform::Platform;

const HEADER: &str = "palpite 1\n";
/// Ends the key that holds a collection's damaged lines.
pub const ASIDE: &str = ".unreadable";

/// Whatever goes wrong here is told to the player.
#[derive(Clone, Copy)]
pub struct RawStorage {
    platform: &'static Platform,
    pub notice: TroubleNotice,
}

impl RawStorage {
    pub fn new(platform: &'static Platform) -> Self {
        let notice = TroubleNotice::default();
        Self { platform, notice }
    }

    /// The key's records. `None` if storage is blocked or a newer release wrote the key, and then
    /// the key must not be written.
    pub fn read(self, key: &str) -> Option<String> {
        let value = self.platform.storage().read(key).ok_or(Trouble::Blocked);
        let records = value.and_then(|value| records_of(value).ok_or(Trouble::Newer));
        records.map_err(|trouble| self.notice.note(trouble)).ok()
    }

    /// Says whether it worked.
    pub fn write(self, key: &str, body: &str) -> bool {
        let is_written = self.platform.storage().write(key, &[HEADER, body].concat());
        if !is_written {
            self.notice.note(Trouble::Full);
        }
        is_written
    }

    pub fn retain(self, key: &str, keep: &dyn Fn(&str) -> bool) {
        let old = self.read(key).unwrap_or_default();
        let body = collection::filter(&old, keep);
        if body != old {
            self.write(key, &body);
        }
    }

    /// With no room for the copy, the damaged lines stay where they are.
    pub fn set_aside_damage(self, collection: &Collection) {
        self.notice.note(Trouble::Damaged);
        let is_damaged = |line: &str| (collection.check)(line) == Err(LineError::Damaged);
        let body = self.read(collection.key).unwrap_or_default();
        let key = [collection.key, ASIDE].concat();
        let aside = self.read(&key).unwrap_or_default() + &collection::filter(&body, &is_damaged);
        if self.platform.storage().write(&key, &aside) {
            self.retain(collection.key, &|line| !is_damaged(line));
        }
    }
}

/// The records of a stored value, or `None` if a newer release wrote it. A damaged version line
/// is left in, as one more unreadable record, so that the lines after it are not lost.
pub fn records_of(mut value: String) -> Option<String> {
    let first_line = collection::lines(&value).next().unwrap_or_default();
    let version = first_line.strip_prefix("palpite ");
    if version.and_then(|version| version.parse::<usize>().ok()) > Some(1) {
        return None;
    }
    if value.starts_with(HEADER) {
        value.drain(..HEADER.len());
    }
    Some(value)
}
