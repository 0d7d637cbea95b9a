//! What the app mends in storage when it starts.

use rules::settings::SETTINGS;
use rules::shelf::{Merged, Unread, id_of, rest_of};
use rules::{number, shelf, word};

use super::vault::{ASIDE, Vault};

pub fn migrate(vault: Vault) {
    bring_back(vault);
    drop_recorded_rounds(vault);
}

/// An earlier release stored a won round under `number.results`, and also left it in its slot, from
/// where this one would record it a second time.
fn drop_recorded_rounds(vault: Vault) {
    let (Ok(open), Ok(results)) = (vault.read(&number::OPEN), vault.read(&number::PLAIN_RESULTS))
    else {
        return;
    };
    let is_recorded = |line: &str| shelf::has_line(&results, &format!("{} ", id_of(rest_of(line))));
    if shelf::lines(&open).any(is_recorded) {
        _ = vault.write(&number::OPEN, &shelf::filter(&open, &|line| !is_recorded(line)));
    }
}

/// The first release set aside whatever it did not know on its shelves, sound or not. Once the
/// sound lines are back, this finds nothing to do.
fn bring_back(vault: Vault) {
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
