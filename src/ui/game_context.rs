use leptos::prelude::*;
use rules::AnyGame;

use super::day_line::DayLine;
use super::duel_line::DuelLine;
use super::keyed::Keyed;
use crate::services::{Services, use_services};

/// The line above a game: the score to beat, hard mode and the day.
#[component]
pub fn GameContext(
    game: Signal<Option<AnyGame>>,
    is_hard: Signal<bool>,
    is_from_link: bool,
) -> impl IntoView {
    let Services { store, today, .. } = use_services();
    let duel = move || {
        let game = game.get()?;
        Some((
            game.score_to_beat(&store.duels().rivals(&game.id()))?,
            game.score().is_over(),
        ))
    };
    let daily = move || {
        let game = game.get()?;
        Some((game.mode(), game.score().daily?, today.get()))
    };
    view! {
        <Keyed value=duel let((to_beat, is_over))>
            <DuelLine to_beat is_over is_from_link />
        </Keyed>
        <Show when=move || is_hard.get()>
            <span class="badge">"difícil"</span>
        </Show>
        <Keyed value=daily let((mode, day, today))>
            <DayLine mode day today />
        </Keyed>
    }
}
