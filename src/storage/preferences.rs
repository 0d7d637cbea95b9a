//! What the player has set or typed in, rather than played.

use std::fmt::Display;

use rules::calendar::day::Day;
use rules::mode::Mode;
use rules::records::settings::{self, NOTES, SETTINGS, Setting};
use rules::records::shelf::rest_of;
use rules::stats::starting_balance::{self, BALANCES, StartingBalance};

use super::Store;

impl Store {
    pub fn setting<T: Copy + PartialEq>(self, setting: Setting<T>) -> T {
        setting.value(self.find(&SETTINGS, setting.name, settings::decode))
    }

    pub fn choose<T: Copy + PartialEq>(self, setting: Setting<T>, value: T) {
        self.put(&SETTINGS, &[&setting.encode(value)]);
    }

    /// Whether the news of that name, about that day, has been shown.
    pub fn has_seen(self, news: &str, day: Day) -> bool {
        self.note(news) == Some(day.0.to_string())
    }

    pub fn note_seen(self, news: &str, day: Day) {
        self.set_note(news, day.0);
    }

    pub fn starting_balance(self, mode: Mode) -> Option<StartingBalance> {
        self.find(&BALANCES, starting_balance::id(mode)?, StartingBalance::decode)
    }

    pub fn set_starting_balance(self, mode: Mode, balance: StartingBalance) {
        if let Some(id) = starting_balance::id(mode) {
            self.put(&BALANCES, &[&balance.encode(id)]);
        }
    }

    pub(super) fn note(self, name: &str) -> Option<String> {
        self.find(&NOTES, name, |line| Ok(rest_of(line).into()))
    }

    pub(super) fn set_note(self, name: &str, value: impl Display) {
        self.put(&NOTES, &[&format!("{name} {value}")]);
    }
}
