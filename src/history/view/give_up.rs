use leptos::prelude::*;
use rules::any_game::AnyGame;

use super::dialog::DialogButton;
use crate::history::state::use_history;
use crate::platform::dom;

/// DESISTIR, if `game` is a word game that is not over.
#[component]
pub fn GiveUp(game: Option<AnyGame>) -> impl IntoView {
    let Some(AnyGame::Word(game)) = game.filter(|game| !game.score().is_over()) else {
        return None;
    };
    let (state, game) = (use_history(), StoredValue::new(game));
    let give_up = move |_| {
        dom::close_dialogs();
        state.records.give_up(game.get_value());
    };

    Some(view! {
        <DialogButton label="DESISTIR" title="Desistir da partida?" class="danger">
            <p>"Você vê a resposta, e a partida conta como derrota."</p>
            <div class="actions even">
                <button data-closes>"CONTINUAR JOGANDO"</button>
                <button class="danger" on:click=give_up>"SIM, DESISTIR"</button>
            </div>
        </DialogButton>
    })
}
