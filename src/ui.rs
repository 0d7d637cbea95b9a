//! Components that belong to no one subject.

mod action_message;
mod bar;
mod dead_end;
mod dialog;
mod duel_button;
mod duel_invitation;
mod emblem;
mod form;
mod game_context;
pub mod icon;
mod keyed;
mod lazy;
mod notices;
mod overlays;
mod picker;
mod share;
mod switch;
mod tabs;
mod tiles;
mod top_bar;

pub use action_message::{ActionMessage, MessageLine};
pub use bar::{Bar, NumberBar};
pub use dead_end::DeadEndNotice;
pub use dialog::{Confirmation, Dialog, DialogButton, ToggledDialog};
pub use duel_button::{DuelButton, NameField};
pub use duel_invitation::DuelInvitation;
pub use emblem::{Emblem, game_slug};
pub use form::{Form, PasteArea, no_autocorrect, without_reload};
pub use game_context::{DayLine, GameContext};
pub use icon::{Arrow, Icon, IconButton};
pub use keyed::{Keyed, Text};
pub(crate) use lazy::lazy;
pub use lazy::{Lazy, Loaded, Loading, loaded};
pub use notices::Notices;
pub use overlays::{Overlays, Panel, PanelButton, use_overlays};
pub use picker::Picker;
pub use share::{ShareOutcome, ShareState};
pub use switch::Switch;
pub use tabs::Tabs;
pub use tiles::{GameBoards, MarkKey, mini_board, mini_row};
pub use top_bar::TopBar;

/// For `mousedown`. A clicked button would take the focus, and with it the Enter meant for a guess.
pub fn keep_focus(event: leptos::ev::MouseEvent) {
    event.prevent_default();
}

/// The value of an ARIA state, for which a missing attribute is not the same as "false".
pub fn aria(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}
