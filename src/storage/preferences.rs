//! What the player has set or typed in, rather than played.

use rules::brought::{self, BROUGHT, Brought};
use rules::mode::Mode;
use rules::settings::{self, NOTES, SETTINGS, Setting};
use rules::shelf::rest_of;

use super::Store;

impl Store {
    pub fn setting<T: Copy + PartialEq>(self, setting: Setting<T>) -> T {
        setting.value(self.find(&SETTINGS, setting.name, settings::decode))
    }

    pub fn choose<T: Copy + PartialEq>(self, setting: Setting<T>, value: T) {
        self.put(&SETTINGS, &[&setting.encode(value)]);
    }

    /// The name that they give in duels.
    pub fn name(self) -> String {
        self.find(&NOTES, "name", |line| Ok(rest_of(line).into())).unwrap_or_default()
    }

    pub fn set_name(self, name: &str) {
        self.put(&NOTES, &[&format!("name {}", rules::duel::tidy_name(name))]);
    }

    pub fn brought(self, mode: Mode) -> Option<Brought> {
        self.find(&BROUGHT, brought::id(mode)?, Brought::decode)
    }

    pub fn bring(self, mode: Mode, balance: Brought) {
        if let Some(id) = brought::id(mode) {
            self.put(&BROUGHT, &[&balance.encode(id)]);
        }
    }
}
