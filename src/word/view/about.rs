use leptos::prelude::*;
use rules::{Mode, word};

use crate::ui::{DayLine, DuelLine, Keyed};
use crate::word::state::use_word_state;

/// The line above the boards: the score to beat, hard mode and the day.
#[component]
pub fn About() -> impl IntoView {
    let state = use_word_state();
    let duel = move || {
        let game = state.game().filter(|_| state.own_pick().is_none())?;
        let (store, id) = (state.services.store, word::id(game.puzzle()));
        let rivals = store.rivals(&id);
        let games = rivals.0.iter().filter_map(|entry| game.as_played(&entry.moves, entry.is_hard));
        let to_beat = rivals.score_to_beat(&Vec::from_iter(games.map(|game| game.score())))?;
        let has_seen_answers = game.is_over();
        Some((to_beat, has_seen_answers, state.route.read_value().duel().cloned()))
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
