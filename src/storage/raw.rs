//! A collection's two values in storage: its own, and the lines that were set aside.

use rules::collection;
use rules::collection::Collection;

use super::trouble::Trouble;
use crate::platform::Platform;

const HEADER: &str = "palpite 1\n";
pub const ASIDE: &str = ".unreadable";

#[derive(Clone, Copy)]
pub struct RawStorage(pub &'static Platform);

impl RawStorage {
    pub fn read(self, collection: &Collection) -> Result<String, Trouble> {
        let value = self
            .0
            .storage()
            .read(collection.key)
            .or(Err(Trouble::Blocked))?;
        records_of(value).ok_or(Trouble::Newer)
    }

    pub fn write(self, collection: &Collection, body: &str) -> Result<(), Trouble> {
        self.0
            .storage()
            .write(collection.key, &[HEADER, body].concat())
            .or(Err(Trouble::Full))
    }

    pub fn set_aside(self, collection: &Collection, lines: &[&str]) -> bool {
        let key = [collection.key, ASIDE].concat();
        self.0
            .storage()
            .write(
                &key,
                &(self.0.storage().read(&key).unwrap_or_default() + &collection::join(lines)),
            )
            .is_ok()
    }
}

/// The records of a stored value, or `None` if a newer release wrote it. A damaged version line
/// is left in, as one more unreadable record, so that the lines after it are not lost.
pub fn records_of(mut value: String) -> Option<String> {
    let version = collection::lines(&value)
        .next()
        .and_then(|line| line.strip_prefix("palpite "));
    if version.and_then(|version| version.parse::<usize>().ok()) > Some(1) {
        return None;
    }
    if value.starts_with(HEADER) {
        value.drain(..HEADER.len());
    }
    Some(value)
}
