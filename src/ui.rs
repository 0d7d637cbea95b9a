//! Components that belong to no one subject.

mod action_message;
mod day_line;
mod dialog;
mod duel_button;
mod duel_line;
mod emblem;
mod game_context;
pub mod icon;
mod keyed;
mod lazy;
mod notices;
mod number_bar;
mod obstacle;
mod overlays;
mod picker;
mod reminder;
mod share;
mod switch;
mod tabs;
mod tiles;
mod top_bar;

use leptos::attr::custom::{CustomAttr, custom_attribute};
use leptos::ev::MouseEvent;
use rules::word::Mark;

pub use action_message::{ActionMessage, MessageLine};
pub use day_line::DayLine;
pub use dialog::{Dialog, DialogButton};
pub use duel_button::DuelButton;
pub use duel_line::DuelInvitation;
pub use emblem::{Emblem, hue};
pub use game_context::GameContext;
pub use icon::Icon;
pub use keyed::{Keyed, Text};
pub(crate) use lazy::lazy;
pub use lazy::{Lazy, Loading};
pub use notices::Notices;
pub use number_bar::NumberBar;
pub use obstacle::Obstacle;
pub use overlays::{Overlays, Panel, use_overlays};
pub use picker::Picker;
pub use reminder::Reminder;
pub use share::{NameField, ShareOutcome, Sharing};
pub use switch::Switch;
pub use tabs::Tabs;
pub use tiles::{Bar, GameBoards, mini_board, mini_row};
pub use top_bar::TopBar;

/// For `mousedown`. A clicked button would take the focus, and with it the Enter meant for a guess.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

/// For a field of words: iOS would send another in place of a rare one. Leptos lacks this
/// attribute.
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
