use leptos::prelude::*;
use rules::{AnyGame, Mode};

use crate::ui::{DayLine, DuelLine, Keyed};
use crate::word::state::use_word_state;

/// The line above the boards: the score to beat, hard mode and the day.
#[component]
pub fn About() -> impl IntoView {
    let state = use_word_state();
    let duel = move || {
        let game = AnyGame::Word(state.game().filter(|_| state.own_pick().is_none())?);
        let to_beat = game.score_to_beat(&state.services.store.rivals(&game.id()))?;
        Some((to_beat, game.score().is_over(), state.route.read_value().duel().cloned()))
    };
    let daily = move || {
        let game = state.game()?;
        Some((Mode::of_puzzle(game.puzzle()), game.puzzle().day()?, state.services.today.get()))
    };

    view! {
        <p class="about">
            <Keyed value=duel let((to_beat, is_over, link))>
                <DuelLine to_beat is_over is_from_link=link.is_some() />
            </Keyed>
            <Show when=move || state.session().is_some_and(|session| session.is_hard())>
                <span class="badge">"difícil"</span>
            </Show>
            <Keyed value=daily let((mode, day, today))>
                <DayLine mode day today />
            </Keyed>
        </p>
    }
}
