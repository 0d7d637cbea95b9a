//! What the player has set or typed in, rather than played.

use std::fmt::Display;

use rules::collection::{Collection, rest_of};
use rules::settings::{NOTES, SETTINGS, Setting};
use rules::stats::{BALANCES, Balances, StartingBalance, balance_id};
use rules::word::{SPELLINGS, Spellings};
use rules::{Day, Mode, settings};

use super::Store;

impl Store {
    pub fn setting<T: Copy + PartialEq>(self, setting: Setting<T>) -> T {
        setting.value(self.find(&SETTINGS, setting.name, settings::decode))
    }

    pub fn choose<T: Copy + PartialEq>(self, setting: Setting<T>, value: T) {
        self.set_text(&SETTINGS, setting.name, setting.number(value));
    }

    /// The day that ended the latest streak of which the player was told.
    pub fn streak_end_told(self) -> Option<Day> {
        self.note("ended")?.parse().ok().map(Day)
    }

    pub fn set_streak_end_told(self, day: Day) {
        self.set_note("ended", day.0);
    }

    pub fn balances(self, mode: Mode) -> Balances {
        if !Mode::ALL_DAILIES.contains(&mode) {
            return Balances::default();
        }
        let prefix = format!("{}-", balance_id(mode));
        Balances(self.read(&BALANCES, &prefix, StartingBalance::decode))
    }

    pub fn set_starting_balance(self, daily: Mode, balance: StartingBalance) {
        self.put(&BALANCES, &balance.encode(daily));
    }

    /// Those chosen in the game of that id.
    pub fn spellings(self, id: &str) -> Spellings {
        Spellings::from_text(&self.text(&SPELLINGS, id).unwrap_or_default())
    }

    pub fn keep_spellings(self, id: &str, spellings: &Spellings) {
        if *spellings != Spellings::default() {
            self.set_text(&SPELLINGS, id, spellings.text());
        }
    }

    /// What follows the id in its line.
    pub fn text(self, collection: &Collection, id: &str) -> Option<String> {
        self.find(collection, id, |line| Ok(rest_of(line).into()))
    }

    pub fn set_text(self, collection: &'static Collection, id: &str, text: impl Display) {
        self.put(collection, &format!("{id} {text}"));
    }

    pub(super) fn note(self, name: &str) -> Option<String> {
        self.text(&NOTES, name)
    }

    pub(super) fn set_note(self, name: &str, value: impl Display) {
        self.set_text(&NOTES, name, value);
    }
}
