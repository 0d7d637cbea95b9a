//! Puts a program on the page.
//!
//! Each program is a wasm of its own, so a player downloads only what they open. Once started, it
//! keeps its state for as long as the page lives, and shows itself whenever the hash is its own.

use leptos::prelude::*;
use rules::links::routes::Page;

use crate::history::{History, HistoryState};
use crate::number::{NumberGame, NumberState};
use crate::platform::{Platform, dom};
use crate::services::Services;
use crate::ui::{Notices, Show};
use crate::word::{WordGame, WordState};

/// Starts "Qual é o número?" in the element whose id is `app`.
pub fn mount_number_game() {
    mount(|services| {
        provide_context(NumberState::new(services));
        view! { <Show when=move || services.page.get() == Page::Number><NumberGame /><Notices /></Show> }
    });
}

/// Starts "Qual é a palavra?" in the element whose id is `app`.
pub fn mount_word_game() {
    mount(|services| {
        provide_context(WordState::new(services));
        view! { <Show when=move || services.page.get() == Page::Word><WordGame /><Notices /></Show> }
    });
}

/// Starts Hoje, the history and the games' dialogs in the element whose id is `app`.
pub fn mount_history() {
    mount(|services| {
        provide_context(HistoryState::new(services));
        view! { <History /> }
    });
}

fn mount<V: IntoView + 'static>(program: fn(Services) -> V) {
    let Some(parent) = dom::by_id("app") else { return };
    let start = move || {
        let services = Services::new(&Platform);
        provide_context(services);
        program(services)
    };
    leptos::mount::mount_to(parent, move || untrack(start)).forget();
}
