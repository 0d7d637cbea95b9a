//! Puts a program on the page.
//!
//! Each program is a wasm of its own, so a player downloads only what they open. Once started, it
//! keeps its state for as long as the page lives, and shows itself whenever the hash is its own.

use leptos::prelude::*;
use rules::page::Page;

use crate::history::{History, HistoryState};
use crate::number::{NumberGame, NumberState};
use crate::platform::{Browser, dom};
use crate::services::Services;
use crate::ui::{Notices, live};
use crate::word::{WordGame, WordState};

/// Starts "Qual é o número?" in the element whose id is `app`.
pub fn mount_number_game() {
    mount(|services| {
        let state = NumberState::new(services);
        on_page(services, Page::Number, move || view! { <NumberGame state /> }.into_any())
    });
}

/// Starts "Qual é a palavra?" in the element whose id is `app`.
pub fn mount_word_game() {
    mount(|services| {
        let state = WordState::new(services);
        on_page(services, Page::Word, move || view! { <WordGame state /> }.into_any())
    });
}

/// Starts Hoje, the history and the games' dialogs in the element whose id is `app`.
pub fn mount_history() {
    mount(|services| view! { <History state=HistoryState::new(services, &Browser) /> }.into_any());
}

fn mount(program: fn(Services) -> AnyView) {
    let Some(parent) = dom::by_id("app") else { return };
    leptos::mount::mount_to(parent, move || untrack(|| program(Services::new(&Browser)))).forget();
}

fn on_page(services: Services, page: Page, game: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_on_screen = Memo::new(move |_| services.page() == page);
    live(move || {
        is_on_screen.get().then(|| untrack(|| view! { {game()} <Notices store=services.store /> }))
    })
}
