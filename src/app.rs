//! Puts a program on the page.
//!
//! Each program is a wasm of its own, so a player downloads only what they open. Once started, it
//! keeps its state for as long as the page lives, and shows itself whenever the hash is its own.

use leptos::prelude::*;
use rules::links::routes::Page;

use crate::history::{History, HistoryState};
use crate::number::{NumberGame, NumberState};
use crate::platform::{Platform, dom};
use crate::services::{Services, use_services};
use crate::ui::{Notices, Show};
use crate::word::{WordGame, WordState};

/// Starts "Qual é o número?" in the element whose id is `app`.
pub fn mount_number_game() {
    mount(NumberState::new, || view! { <OnPage page=Page::Number><NumberGame /></OnPage> });
}

/// Starts "Qual é a palavra?" in the element whose id is `app`.
pub fn mount_word_game() {
    mount(WordState::new, || view! { <OnPage page=Page::Word><WordGame /></OnPage> });
}

/// Starts Hoje, the history and the games' dialogs in the element whose id is `app`.
pub fn mount_history() {
    mount(HistoryState::new, History);
}

fn mount<State: Send + Sync + 'static, V: IntoView + 'static>(
    state: fn(Services) -> State,
    view: fn() -> V,
) {
    let Some(parent) = dom::by_id("app") else { return };
    let start = move || {
        let services = Services::new(Platform::of_page());
        provide_context(services);
        provide_context(state(services));
        view()
    };
    leptos::mount::mount_to(parent, move || untrack(start)).forget();
}

#[component]
fn OnPage(page: Page, children: ChildrenFn) -> impl IntoView {
    let current = use_services().page;
    view! { <Show when=move || current.get() == page>{children()} <Notices /></Show> }
}
