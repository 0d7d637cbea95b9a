//! The player's preferences.

use leptos::prelude::*;

use crate::storage::{Shelf, Store};

/// Lines of a name and a number. `assets/look.js` reads them too, to set the look before paint.
const SETTINGS: Shelf = Shelf {
    key: "palpite.settings",
    is_valid: |line| decode(line).is_some(),
    replaces: |_, _| true,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// New one-board games start in hard mode.
    Hard,
    /// 0 follows the system, 1 is light and 2 is dark.
    Theme,
    Contrast,
}

impl Setting {
    const ALL: [Self; 3] = [Self::Hard, Self::Theme, Self::Contrast];

    fn name(self) -> &'static str {
        match self {
            Self::Hard => "hard",
            Self::Theme => "theme",
            Self::Contrast => "contrast",
        }
    }
}

/// An unknown name is no damage: a later release may add one.
fn decode(line: &str) -> Option<(Option<Setting>, usize)> {
    let (name, value) = line.split_once(' ')?;
    Some((Setting::ALL.into_iter().find(|setting| setting.name() == name), value.parse().ok()?))
}

#[derive(Clone, Copy)]
pub struct Settings {
    store: Store,
    changed: Trigger,
}

impl Settings {
    pub fn new(store: Store) -> Self {
        Self { store, changed: Trigger::new() }
    }

    /// 0 until the player chooses otherwise.
    pub fn get(self, setting: Setting) -> usize {
        self.changed.track();
        self.store.track_changes();
        let mut stored = self.store.all(&SETTINGS, decode).into_iter();
        stored.find(|&(name, _)| name == Some(setting)).map_or(0, |(_, value)| value)
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.get(setting) > 0
    }

    pub fn set(self, setting: Setting, value: usize) {
        self.store.put(&SETTINGS, &[&format!("{} {value}", setting.name())]);
        self.changed.notify();
    }
}
