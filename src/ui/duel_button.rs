use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::AnyGame;

use super::{Dialog, NameField, Sharing};
use crate::services::use_services;
use crate::sharing::duel_text;

/// Sends a result for a friend to beat. Before a first duel with no name, it asks for one.
#[component]
pub fn DuelButton(
    game: AnyGame,
    sharing: Sharing,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let services = use_services();
    let game = StoredValue::new(game);
    let is_asking = RwSignal::new(false);
    let send = move || sharing.share(duel_text(services, &game.read_value()));
    let press = move |_| match services.store.duels().tag().is_none()
        && services.store.duels().name().is_empty()
    {
        true => is_asking.set(true),
        false => send(),
    };
    let send_with_name = move |event: SubmitEvent| {
        event.prevent_default();
        crate::platform::dom::close_top_dialog();
        send();
    };
    view! {
        <button class=class on:click=press>
            {children()}
        </button>
        <Show when=move || is_asking.get()>
            <Dialog title="Quem está desafiando?" on_close=move || is_asking.set(false)>
                <form class="stack" on:submit=send_with_name>
                    <NameField />
                    <button class="primary">"MANDAR O DESAFIO"</button>
                </form>
            </Dialog>
        </Show>
    }
}
