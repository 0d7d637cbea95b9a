//! What a game's page says of a duel.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::links::Duel;

use super::keep_focus;
use super::overlays::{Panel, use_overlays};
use crate::platform::dom::has_open_dialog;
use crate::services::use_services;

/// Time for the last guess to show before a dialog covers it.
const PAUSE_MILLIS: u32 = 900;

/// The score to beat. Once the game is over, a duel's link opens all the games side by side.
#[component]
pub fn DuelLine(to_beat: String, is_over: bool, is_from_link: bool) -> impl IntoView {
    let platform = use_services().platform;
    let overlays = use_overlays();
    if is_over && is_from_link && overlays.panel.read().is_none() {
        spawn_local(async move {
            platform.clock().sleep(PAUSE_MILLIS).await;
            if !overlays.panel.is_disposed() && !has_open_dialog() {
                overlays.open(Panel::Duel);
            }
        });
    }

    let peek = move || {
        view! {
            <button
                class="in-text"
                aria-haspopup="dialog"
                on:mousedown=keep_focus
                on:click=move |_| overlays.open(Panel::Duel)
            >
                "SÓ OLHAR"
            </button>
        }
    };
    view! {
        <b class="to-beat">{to_beat}</b>
        {(!is_over).then(peek)}
    }
}

/// Tells a newcomer where a friend's link has brought them, until their first guess.
#[component]
pub fn DuelInvitation(duel: Option<Duel>) -> impl IntoView {
    let store = use_services().store;
    let is_dismissed = RwSignal::new(false);
    let sender = duel?.sender().unwrap_or("Alguém").to_string();
    let is_newcomer = move || !store.has_results() && store.open_games().next().is_none();
    Some(view! {
        <Show when=move || !is_dismissed.get() && is_newcomer()>
            <p class="notice" id="invitation" on:mousedown=keep_focus>
                <b>"Palpite"</b>
                " "
                <span>
                    <bdi translate="no">{sender.clone()}</bdi>
                    " desafiou você."
                </span>
                " "
                <button class="primary" on:click=move |_| is_dismissed.set(true)>
                    "JOGAR"
                </button>
            </p>
        </Show>
    })
}
