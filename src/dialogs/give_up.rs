use leptos::prelude::*;

use super::LiveGame;
use crate::platform::dom;
use crate::ui::DialogButton;

/// DESISTIR, while there is a game that can be given up.
#[component]
pub fn GiveUp(live: LiveGame) -> impl IntoView {
    let give_up = live.give_up?;
    let confirm = move |_| {
        dom::close_dialogs();
        give_up.run(());
    };

    Some(view! {
        <Show when=move || live.game.get().is_some_and(|game| !game.score().is_over())>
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
    })
}
