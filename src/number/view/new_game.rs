use leptos::prelude::*;

use crate::number::state::NumberState;
use crate::ui::NewGameButton;

/// The ways on from a round that is over.
#[component]
pub fn NewGame(state: NumberState) -> impl IntoView {
    view! {
        <div class="ways-on">
            <NewGameButton on_press=move || state.new_game() takes_focus=true />
            <Show when=move || state.fetch_error().is_some()>
                <button class="quiet" on:click=move |_| state.start_practice()>
                    "JOGAR SEM CONEXÃO"
                </button>
            </Show>
        </div>
    }
}
