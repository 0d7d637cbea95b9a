use leptos::prelude::*;
use rules::mode::Mode;
use rules::word::telling;

use crate::ui::{DayLine, follow_duel, live};
use crate::word::state::WordState;

/// The line above the boards: the day, the score to beat, and hard mode.
#[component]
pub fn Context(state: WordState) -> impl IntoView {
    let services = state.services;
    let duel = move || state.route().duel().cloned();
    follow_duel(services, move || Some((duel()?, state.scene(), state.game()?.score())));

    live(move || {
        let session = state.session()?;
        let (game, mode) = (&session.game, Mode::of_puzzle(session.game.puzzle()));
        let rival = duel().and_then(|duel| {
            let theirs = game.as_played(&duel.rival.moves)?;
            Some(duel.score_to_beat(theirs.score(), &telling::score(&theirs)))
        });
        Some(view! {
            <p class="about">
                {rival.map(|rival| view! { <b>{rival}</b> })}
                {session.is_hard().then(|| view! { <span class="badge">"difícil"</span> })}
                {game.puzzle().day().map(|day| view! { <DayLine services mode day /> })}
            </p>
        })
    })
}
