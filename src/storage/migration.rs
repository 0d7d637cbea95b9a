//! What the app mends in storage when it starts.

use rules::settings::SETTINGS;
use rules::shelf::{Merged, Unread};
use rules::{number, shelf, word};

use super::vault::{ASIDE, Vault};

/// The first release set aside whatever it did not know on its shelves, sound or not. Once the
/// sound lines are back, this finds nothing to do.
pub fn bring_back(vault: Vault) {
    for shelf in [&word::RESULTS, &word::OPEN, &number::PLAIN_RESULTS, &SETTINGS] {
        let key = [shelf.key, ASIDE].concat();
        let aside = vault.0.read(&key).unwrap_or_default();
        let is_damaged = |line: &str| (shelf.check)(line) == Err(Unread::Damaged);
        let sound = shelf::filter(&aside, &|line| !is_damaged(line));
        if !sound.is_empty()
            && let Ok(body) = vault.read(shelf)
            && vault.write(shelf, &Merged::new(shelf, &(sound + &body)).body()).is_ok()
        {
            _ = vault.0.write(&key, &shelf::filter(&aside, &is_damaged));
        }
    }
}
