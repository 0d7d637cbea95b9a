//! Components that belong to no one program.

mod day_line;
mod duel;
mod icon;
mod live;
mod notices;
mod number_bar;
mod obstacle;
mod picker;
mod share;
mod top_bar;
mod ways_on;

use leptos::attr::custom::{CustomAttr, custom_attribute};
use leptos::ev::MouseEvent;
use rules::word::marks::Mark;

pub use day_line::{DayLine, DayStreak};
pub use duel::follow_duel;
pub use icon::Icon;
pub use live::live;
pub use notices::Notices;
pub use number_bar::NumberBar;
pub use obstacle::Obstacle;
pub use picker::Picker;
pub use share::{ShareOutcome, Sharing};
pub use top_bar::TopBar;
pub use ways_on::{NewGameButton, WaysOn};

/// For `mousedown`. A clicked button would take the focus, and with it the Enter meant for a guess.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

/// For a field of words: iOS would send another in place of a rare one. Leptos lacks this attribute.
pub fn no_autocorrect() -> CustomAttr<&'static str, &'static str> {
    custom_attribute("autocorrect", "off")
}

/// The value of `data-mark`.
pub fn mark_hook(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
    }
}
