use leptos::prelude::*;
use rules::any_game::AnyGame;

use super::dialog::Dialog;
use crate::history::state::use_history;
use crate::platform::dom;
use crate::ui::Show;

/// DESISTIR, if `game` is a word game that is not over.
#[component]
pub fn GiveUp(game: Option<AnyGame>) -> impl IntoView {
    let Some(AnyGame::Word(game)) = game.filter(|game| !game.score().is_over()) else {
        return None;
    };
    let (state, is_confirming, game) =
        (use_history(), RwSignal::new(false), StoredValue::new(game));
    let give_up = move |_| {
        dom::close_dialogs();
        state.records.give_up(game.get_value());
    };

    Some(view! {
        <button class="danger" aria-haspopup="dialog" on:click=move |_| is_confirming.set(true)>"DESISTIR"</button>
        <Show when=move || is_confirming.get()>
            <Dialog title="Desistir da partida?" on_close=move || is_confirming.set(false)>
                <p>"Você vê a resposta, e a partida conta como derrota."</p>
                <div class="actions even">
                    <button data-closes>"CONTINUAR JOGANDO"</button>
                    <button class="danger" on:click=give_up>"SIM, DESISTIR"</button>
                </div>
            </Dialog>
        </Show>
    })
}
