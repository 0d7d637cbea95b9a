//! Components that belong to no one program.

mod control_flow;
mod day_line;
mod duel_line;
pub mod icon;
mod keyed;
mod notices;
mod number_bar;
mod obstacle;
mod picker;
mod result_actions;
mod segments;
mod top_bar;

use leptos::attr::custom::{CustomAttr, custom_attribute};
use leptos::ev::MouseEvent;
use rules::word::marks::Mark;

pub use control_flow::{For, Show};
pub use day_line::DayLine;
pub use duel_line::DuelLine;
pub use icon::Icon;
pub use keyed::{Keyed, Text};
pub use notices::Notices;
pub use number_bar::NumberBar;
pub use obstacle::Obstacle;
pub use picker::Picker;
pub use result_actions::{ResultActions, Slot};
pub use segments::SEGMENTS;
pub use top_bar::TopBar;

/// For `mousedown`. A clicked button would take the focus, and with it the Enter meant for a guess.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

/// For a field of words: iOS would send another in place of a rare one. Leptos lacks this attribute.
pub fn no_autocorrect() -> CustomAttr<&'static str, &'static str> {
    custom_attribute("autocorrect", "off")
}

/// The value of an ARIA state, for which a missing attribute is not the same as "false".
pub fn aria(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// The value of `data-mark`.
pub fn mark_hook(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
    }
}
