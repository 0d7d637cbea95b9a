use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::{AnyGame, Kind};

use super::lead::MainAction;
use crate::services::use_services;
use crate::sharing::duel_text;
use crate::statistics::keep_history_safe;
use crate::ui::{NameField, Panel, ShareOutcome, Sharing, use_overlays};

#[component]
pub fn Actions(game: AnyGame) -> impl IntoView {
    let services = use_services();
    let overlays = use_overlays();
    let sharing = Sharing::new();
    let score = game.score();
    let is_free = game.mode().kind() == Kind::Free;
    let game = StoredValue::new(game);
    keep_history_safe(|| true);

    let lacks_name = RwSignal::new(false);
    let send_duel = Callback::new(move |()| {
        let store = services.store;
        let is_first = store.tag().is_none();
        sharing.share(duel_text(services, &game.read_value()));
        lacks_name.set(is_first && store.tag().is_some() && store.name().is_empty());
    });
    let send_with_name = move |event: SubmitEvent| {
        event.prevent_default();
        send_duel.run(());
    };
    let review = view! {
        <button class="quiet" aria-haspopup="dialog" on:click=move |_| overlays.open(Panel::Review)>
            "ANALISAR"
        </button>
    };
    view! {
        {(!is_free).then(|| view! { <MainAction game=game.get_value() sharing send_duel /> })}
        {(score.tries > 0).then_some(review)}
        {is_free
            .then(|| {
                view! {
                    <button class="quiet" on:click=move |_| send_duel.run(())>
                        "COMPARTILHAR"
                    </button>
                }
            })}
        <ShareOutcome sharing />
        <Show when=move || lacks_name.get()>
            <form class="stack name-request" on:submit=send_with_name>
                <NameField />
                <button>"MANDAR COM MEU NOME"</button>
            </form>
        </Show>
    }
}
