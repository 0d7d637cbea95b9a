use leptos::prelude::*;

use super::keep_focus;
use crate::services::use_services;

/// Tells a newcomer where a friend's link has brought them, until their first guess.
#[component]
pub fn DuelInvitation() -> impl IntoView {
    let store = use_services().store;
    let duel = use_services().game_route().duel;
    let sender = duel.sender().unwrap_or("Alguém").to_string();
    let is_wanted = RwSignal::new(!duel.is_empty());
    let is_newcomer = move || !store.has_results() && store.open_games().next().is_none();

    view! {
        <Show when=move || is_wanted.get() && is_newcomer()>
            <p class="notice" id="invitation" on:mousedown=keep_focus>
                <b>"Palpite"</b>
                " "
                <span>
                    <bdi translate="no">{sender.clone()}</bdi>
                    " desafiou você."
                </span>
                " "
                <button class="primary" on:click=move |_| is_wanted.set(false)>
                    "JOGAR"
                </button>
            </p>
        </Show>
    }
}
