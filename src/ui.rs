//! Components that belong to neither game.

mod dialog;
mod icon;
mod live;
mod new_game_button;
mod notices;
mod picker;
mod preferences;
mod share;
mod statistics;
mod transfer;

use leptos::ev::{self, Event, KeyboardEvent};
use leptos::prelude::{on_cleanup, window_event_listener};
use wasm_bindgen::JsCast;
use web_sys::Element;

pub use dialog::{DialogButton, Look, open_dialog};
pub use icon::Icon;
pub use live::live;
pub use new_game_button::NewGameButton;
pub use notices::Notices;
pub use picker::Picker;
pub use preferences::{Appearance, Switch};
pub use share::{ShareButton, ShareOutcome, Sharing};
pub use statistics::{Bar, Figures, Histogram};
pub use transfer::Transfer;

/// The nearest element around an event's target that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Hears keys wherever the focus is, until the calling effect runs again or ends.
pub fn on_page_key(handle: impl Fn(&KeyboardEvent) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        // Autofill sends a keydown with no key.
        if event.is_instance_of::<KeyboardEvent>() {
            handle(&event);
        }
    });
    on_cleanup(move || listener.remove());
}

/// The Enter that ends a game may still be down when the focus moves to the next control.
pub fn ignore_held_enter(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}
