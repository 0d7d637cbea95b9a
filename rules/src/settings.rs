//! The player's preferences, as lines of a name and a number.

use crate::collection::{Collection, LineError};
use crate::number::Range;

/// `assets/look.js` reads `theme` and `contrast` too, to set the look before the first paint.
pub const SETTINGS: Collection = Collection {
    key: "palpite.settings",
    check: |line| decode(line).map(drop),
    replaces: |_, _| true,
};

/// Text that stays on this device: the player's name and tag, and what was shown once.
pub const NOTES: Collection = Collection::of_notes("palpite.notes");

/// One preference: its name in storage, and the value that each stored number stands for.
#[derive(Clone, Copy)]
pub struct Setting<T: 'static> {
    pub name: &'static str,
    /// The first is the default.
    values: &'static [T],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contrast {
    System,
    High,
    Plain,
}

const fn switch(name: &'static str) -> Setting<bool> {
    Setting {
        name,
        values: &[false, true],
    }
}

pub const THEME: Setting<Theme> = Setting {
    name: "theme",
    values: &[Theme::System, Theme::Light, Theme::Dark],
};
pub const CONTRAST: Setting<Contrast> = Setting {
    name: "contrast",
    values: &[Contrast::System, Contrast::High, Contrast::Plain],
};
pub const RANGE: Setting<Range> = Setting {
    name: "range",
    values: &[Range::CLASSIC, Range::ALL[0], Range::ALL[1], Range::ALL[3]],
};
/// New games of one board, and of Mentiroso, start in hard mode.
pub const HARD: Setting<bool> = switch("hard");
pub const DRAW_ON_DEVICE: Setting<bool> = switch("device");
pub const MARK_CONTRADICTIONS: Setting<bool> = switch("warn");
pub const SHARE_IN_WORDS: Setting<bool> = switch("prose");
pub const VIBRATE: Setting<bool> = switch("vibrate");
/// The hours start at 8 because the first value is the default.
pub const REMINDER_HOUR: Setting<u8> = Setting {
    name: "hour",
    values: &[
        8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 0, 1, 2, 3, 4, 5, 6, 7,
    ],
};
pub const HAS_SEEN_BACKUP_TIP: Setting<bool> = switch("tip");

impl<T: Copy + PartialEq> Setting<T> {
    /// A number that we do not know is a later release's choice, and gives the default.
    pub fn value(self, stored: Option<usize>) -> T {
        *stored
            .and_then(|number| self.values.get(number))
            .unwrap_or(&self.values[0])
    }

    pub fn number(self, value: T) -> usize {
        self.values
            .iter()
            .take_while(|&&known| known != value)
            .count()
    }
}

impl Contrast {
    pub fn is_high(self, system_asks: bool) -> bool {
        self == Self::High || (self == Self::System && system_asks)
    }

    /// A choice that agrees with the system goes on following it.
    pub fn chosen(is_high: bool, system_asks: bool) -> Self {
        match is_high {
            _ if is_high == system_asks => Self::System,
            true => Self::High,
            false => Self::Plain,
        }
    }
}

pub fn decode(line: &str) -> Result<usize, LineError> {
    line.split(' ')
        .nth(1)
        .and_then(|number| number.parse().ok())
        .ok_or(LineError::foreign(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_numbers_are_frozen_and_unknown_ones_give_the_default() {
        assert_eq!(
            [
                (THEME.name, THEME.number(Theme::Dark)),
                (HARD.name, HARD.number(true))
            ],
            [("theme", 2), ("hard", 1)]
        );
        assert_eq!(CONTRAST.value(decode("contrast 1").ok()), Contrast::High);
        let ranges =
            [None, Some(1), Some(2), Some(3), Some(4)].map(|stored| RANGE.value(stored).max());
        assert_eq!(ranges, [300, 20, 100, 999, 300]);
    }

    #[test]
    fn the_contrast_switch_gives_what_was_chosen_whatever_the_system_asks() {
        for (is_high, system_asks) in [(false, false), (false, true), (true, false), (true, true)] {
            let contrast = Contrast::chosen(is_high, system_asks);
            assert_eq!(contrast.is_high(system_asks), is_high);
            assert_eq!(contrast == Contrast::System, is_high == system_asks);
        }
    }

    #[test]
    fn a_line_gives_its_number() {
        assert_eq!(
            [decode("theme 2"), decode("theme")],
            [Ok(2), Err(LineError::Damaged)]
        );
    }
}
