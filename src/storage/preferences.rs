//! What the player has set or typed in, rather than played.

use std::fmt::Display;

use rules::collection::rest_of;
use rules::settings::{NOTES, SETTINGS, Setting};
use rules::stats::{BALANCES, Balances, StartingBalance, daily_of_balance};
use rules::word::{Game, SPELLINGS, Spellings};
use rules::{Day, Mode, SavedGame, settings, word};

use super::Store;

impl Store {
    pub fn setting<T: Copy + PartialEq>(self, setting: Setting<T>) -> T {
        setting.value(self.find(&SETTINGS, setting.name, settings::decode))
    }

    pub fn choose<T: Copy + PartialEq>(self, setting: Setting<T>, value: T) {
        self.put(&SETTINGS, &setting.encode(value));
    }

    /// The day that ended the latest streak of which the player was told.
    pub fn streak_end_told(self) -> Option<Day> {
        self.note("ended")?.parse().ok().map(Day)
    }

    pub fn set_streak_end_told(self, day: Day) {
        self.set_note("ended", day.0);
    }

    pub fn balances(self, mode: Mode) -> Balances {
        let of_mode = |line: &str| match daily_of_balance(line) == Some(mode) {
            true => StartingBalance::decode(line).map(Some),
            false => Ok(None),
        };
        Balances(
            self.read(&BALANCES, "", of_mode)
                .into_iter()
                .flatten()
                .collect(),
        )
    }

    pub fn set_starting_balance(self, daily: Mode, balance: StartingBalance) {
        self.put(&BALANCES, &balance.encode(daily));
    }

    pub fn spellings(self, game: &Game) -> Spellings {
        self.find(&SPELLINGS, &game.id(), word::decode_spellings)
            .unwrap_or_default()
    }

    pub fn keep_spellings(self, game: &Game, spellings: &Spellings) {
        if *spellings != Spellings::default() {
            self.put(&SPELLINGS, &word::encode_spellings(game, spellings));
        }
    }

    pub(super) fn note(self, name: &str) -> Option<String> {
        self.find(&NOTES, name, |line| Ok(rest_of(line).into()))
    }

    pub(super) fn set_note(self, name: &str, value: impl Display) {
        self.put(&NOTES, &format!("{name} {value}"));
    }
}
