//! Components that belong to neither game.

mod icon;
mod new_game_button;

use leptos::ev::KeyboardEvent;

pub use icon::Icon;
pub use new_game_button::NewGameButton;

/// The Enter that ends a game may still be down when the focus moves to the next control.
pub fn ignore_held_enter(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}
