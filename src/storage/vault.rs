//! A shelf's two values in storage: its own, and the lines that were set aside.

use rules::records::shelf::{self, Merged, Shelf, Unread};

use super::Trouble;
use crate::platform::Platform;

const HEADER: &str = "palpite 1\n";
pub const ASIDE: &str = ".unreadable";

#[derive(Clone, Copy)]
pub struct Vault(pub &'static Platform);

impl Vault {
    pub fn read(self, shelf: &Shelf) -> Result<String, Trouble> {
        let value = self.0.read(shelf.key).or(Err(Trouble::Blocked))?;
        Ok(self.bring_back(shelf, open(value).ok_or(Trouble::Newer)?))
    }

    pub fn write(self, shelf: &Shelf, body: &str) -> Result<(), Trouble> {
        self.0.write(shelf.key, &[HEADER, body].concat()).or(Err(Trouble::Full))
    }

    pub fn set_aside(self, shelf: &Shelf, lines: &[&str]) -> bool {
        let key = [shelf.key, ASIDE].concat();
        self.0.write(&key, &(self.0.read(&key).unwrap_or_default() + &shelf::join(lines))).is_ok()
    }

    /// The first release sets aside whatever it does not know, sound or not.
    fn bring_back(self, shelf: &Shelf, body: String) -> String {
        let key = [shelf.key, ASIDE].concat();
        let aside = self.0.read(&key).unwrap_or_default();
        let is_damaged = |line: &str| (shelf.check)(line) == Err(Unread::Damaged);
        let sound = shelf::filter(&aside, &|line| !is_damaged(line));
        if sound.is_empty() {
            return body;
        }
        let body = Merged::new(shelf, &(sound + &body)).body();
        if self.write(shelf, &body).is_ok() {
            _ = self.0.write(&key, &shelf::filter(&aside, &is_damaged));
        }
        body
    }
}

/// The records of a stored value, or `None` if a newer release wrote it. A damaged version line
/// is left in, as one more unreadable record, so that the lines after it are not lost.
pub fn open(mut value: String) -> Option<String> {
    let version = shelf::lines(&value).next().and_then(|line| line.strip_prefix("palpite "));
    if version.and_then(|version| version.parse::<usize>().ok()) > Some(1) {
        return None;
    }
    if value.starts_with(HEADER) {
        value.drain(..HEADER.len());
    }
    Some(value)
}
