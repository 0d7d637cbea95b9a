use leptos::prelude::*;
use rules::AnyGame;

use crate::platform::dom;
use crate::services::{Services, use_services};
use crate::ui::DialogButton;

/// DESISTIR, while there is a game that can be given up.
#[component]
pub fn GiveUp(game: Signal<Option<AnyGame>>) -> impl IntoView {
    let Services { platform, store, .. } = use_services();
    let unfinished = move || match game.get() {
        Some(AnyGame::Word(game)) if !game.is_over() => Some(game),
        _ => None,
    };
    let confirm = move |_| {
        dom::close_dialogs();
        if let Some(game) = unfinished() {
            store.saves().change(&game, |game| game.given_up(platform.now()));
        }
    };
    view! {
        <Show when=move || unfinished().is_some()>
            <DialogButton label="DESISTIR" title="Desistir da partida?" class="danger">
                <p>"Você perde a partida e vê a resposta."</p>
                <div class="actions even">
                    <button data-closes>"CONTINUAR JOGANDO"</button>
                    <button class="danger" on:click=confirm>
                        "SIM, DESISTIR"
                    </button>
                </div>
            </DialogButton>
        </Show>
    }
}
