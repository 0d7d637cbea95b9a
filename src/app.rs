//! Puts a game on the page and wires it to the window.
//!
//! Each game is a wasm of its own, so a player downloads only the one they open. Once started, it
//! keeps its state for as long as the page lives, and shows itself whenever the hash is its own.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod frames;

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::number::{NumberGame, NumberState};
use crate::platform::Browser;
use crate::route::word_path;
use crate::services::Services;
use crate::settings::Setting;
use crate::ui::{Notices, open_dialog};
use crate::word::{WordGame, WordRoute, WordState};

/// Starts "Qual é o número?" in the element whose id is `app`.
pub fn mount_number_game() {
    mount(|services, hash| {
        let state = NumberState::new(services);
        let is_on_screen = Signal::derive(move || word_path(&hash.get()).is_none());
        (is_on_screen, ViewFn::from(move || view! { <NumberGame state /> }))
    });
}

/// Starts "Qual é a palavra?" in the element whose id is `app`.
pub fn mount_word_game() {
    mount(|services, hash| {
        let route = move || word_path(&hash.get()).map(WordRoute::parse);
        let state = WordState::new(services, route().unwrap_or_else(|| WordRoute::parse("")));

        window_event_listener(ev::hashchange, move |_| _ = route().map(|route| state.open(route)));
        window_event_listener(ev::visibilitychange, move |_| state.tick());
        set_interval(move || untrack(|| state.tick()), Duration::from_secs(1));
        Effect::new(move || {
            services.store.track_changes();
            untrack(|| state.refresh());
        });

        let is_on_screen = Signal::derive(move || word_path(&hash.get()).is_some());
        (is_on_screen, ViewFn::from(move || view! { <WordGame state /> }))
    });
}

/// `start` makes a game's state, and returns when to show the game and how.
fn mount(start: fn(Services, RwSignal<String>) -> (Signal<bool>, ViewFn)) {
    let Some(parent) = document().get_element_by_id("app") else { return };
    let app = move || {
        let services = Services::new(&Browser);
        let hash = follow_window(services);
        Effect::new(move || show_look(services));
        let (is_on_screen, game) = untrack(|| start(services, hash));
        view! {
            <Show when=move || is_on_screen.get()>
                {untrack(|| game.run())}
                <Notices store=services.store />
            </Show>
        }
    };
    leptos::mount::mount_to(parent.unchecked_into(), app).forget();
}

/// Returns the URL's hash, kept up to date.
fn follow_window(Services { store, .. }: Services) -> RwSignal<String> {
    let read_hash = || window().location().hash().unwrap_or_default();
    let hash = RwSignal::new(read_hash());
    window_event_listener(ev::hashchange, move |_| {
        open_dialog().inspect(|dialog| dialog.close());
        hash.set(read_hash());
        // The other game writes to storage from this same tab, which fires no event.
        store.announce_change();
    });
    window_event_listener(ev::storage, move |_| store.announce_change());
    // A sleeping tab gets no events at all.
    window_event_listener(ev::visibilitychange, move |_| store.announce_change());
    hash
}

/// `assets/look.js` watches these attributes, and weighs them against the system's preferences.
fn show_look(services: Services) {
    let Some(root) = document().document_element() else { return };
    for (attribute, setting) in
        [("data-theme", Setting::Theme), ("data-contrast", Setting::Contrast)]
    {
        _ = root.set_attribute(attribute, &services.settings.get(setting).to_string());
    }
}
