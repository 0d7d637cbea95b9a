use leptos::prelude::*;
use rules::{AnyGame, Standing};

use crate::platform::dom;
use crate::services::use_services;
use crate::ui::{Confirmation, DialogButton};

/// DESISTIR, while there is a game that can be given up.
#[component]
pub fn GiveUp(game: Signal<Option<AnyGame>>) -> impl IntoView {
    let store = use_services().store;
    let unfinished = move || {
        game.get()
            .filter(|game| matches!(game, AnyGame::Word(game) if !game.is_over()))
    };
    let give_up = move || {
        dom::close_dialogs();
        if let Some(game) = unfinished() {
            store.reveal(&game, Standing::GaveUp);
        }
    };
    view! {
        <Show when=move || unfinished().is_some()>
            <DialogButton label="DESISTIR" title="Desistir da partida?" class="danger">
                <p>"Você perde a partida e vê a resposta."</p>
                <Confirmation no="CONTINUAR JOGANDO" yes="SIM, DESISTIR" on_yes=give_up />
            </DialogButton>
        </Show>
    }
}
