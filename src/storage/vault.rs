//! A shelf's two values in storage: its own, and the lines that were set aside.

use rules::shelf;
use rules::shelf::Shelf;

use super::trouble::Trouble;
use crate::platform::Platform;

const HEADER: &str = "palpite 1\n";
pub const ASIDE: &str = ".unreadable";

#[derive(Clone, Copy)]
pub struct Vault(pub &'static Platform);

impl Vault {
    pub fn read(self, shelf: &Shelf) -> Result<String, Trouble> {
        let value = self.0.read(shelf.key).or(Err(Trouble::Blocked))?;
        records_of(value).ok_or(Trouble::Newer)
    }

    pub fn write(self, shelf: &Shelf, body: &str) -> Result<(), Trouble> {
        self.0.write(shelf.key, &[HEADER, body].concat()).or(Err(Trouble::Full))
    }

    pub fn set_aside(self, shelf: &Shelf, lines: &[&str]) -> bool {
        let key = [shelf.key, ASIDE].concat();
        self.0.write(&key, &(self.0.read(&key).unwrap_or_default() + &shelf::join(lines))).is_ok()
    }
}

/// The records of a stored value, or `None` if a newer release wrote it. A damaged version line
/// is left in, as one more unreadable record, so that the lines after it are not lost.
pub fn records_of(mut value: String) -> Option<String> {
    let version = shelf::lines(&value).next().and_then(|line| line.strip_prefix("palpite "));
    if version.and_then(|version| version.parse::<usize>().ok()) > Some(1) {
        return None;
    }
    if value.starts_with(HEADER) {
        value.drain(..HEADER.len());
    }
    Some(value)
}
