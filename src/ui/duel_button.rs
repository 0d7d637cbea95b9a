use leptos::prelude::*;
use rules::AnyGame;
use rules::links::NAME_LIMIT;

use super::{ShareState, ToggledDialog, without_reload};
use crate::platform::dom;
use crate::services::use_services;
use crate::sharing::duel_text;

/// Sends a result for a friend to beat. Before a first duel with no name, it asks for one.
#[component]
pub fn DuelButton(
    game: AnyGame,
    sharing: ShareState,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let services = use_services();
    let duels = services.store.duels();
    let game = StoredValue::new(game);
    let is_asking = RwSignal::new(false);
    let send = move || sharing.share(duel_text(services, &game.read_value()));
    let press = move |_| {
        if duels.tag().is_none() && duels.name().is_empty() {
            is_asking.set(true)
        } else {
            send()
        }
    };
    let send_with_name = move || {
        dom::close_top_dialog();
        send();
    };

    view! {
        <button class=class on:click=press>
            {children()}
        </button>
        <ToggledDialog title="Quem está desafiando?" is_open=is_asking>
            <form class="stack" on:submit=without_reload(send_with_name)>
                <NameField />
                <button class="primary">"MANDAR O DESAFIO"</button>
            </form>
        </ToggledDialog>
    }
}

/// The name that goes with the player's results.
#[component]
pub fn NameField() -> impl IntoView {
    let duels = use_services().store.duels();
    view! {
        <label>
            "Seu nome nos desafios, se quiser"
            <input
                type="text"
                autocomplete="nickname"
                maxlength=NAME_LIMIT.to_string()
                value=duels.name()
                on:input=move |event| duels.set_name(&event_target_value(&event))
            />
        </label>
    }
}
