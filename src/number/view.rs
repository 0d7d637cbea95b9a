mod display;
mod extras;
mod guess_form;
mod new_game;
pub(super) mod review;
mod statistics;
mod status;

use leptos::prelude::*;

use super::state::{NumberState, Phase};
use display::Display;
use extras::Extras;
use guess_form::GuessForm;
use new_game::NewGame;
use status::Status;

#[component]
pub fn NumberGame(state: NumberState) -> impl IntoView {
    let phase = move || match state.phase() {
        Phase::Loading => "loading",
        Phase::Playing => "playing",
        Phase::Won => "won",
        Phase::Failed => "failed",
    };

    view! {
        <main class="number" data-phase=phase>
            <div class="number-frame">
                <a class="other-game" href="#/palavra">"Qual é a palavra?"</a>
                <header>
                    <h1 class="title">"QUAL É O NÚMERO?"</h1>
                </header>
                <Status state />
                <Display number=Signal::derive(move || state.led()) />
                <Show when=move || state.is_over()>
                    <NewGame state />
                </Show>
                <GuessForm state />
            </div>
            <Extras state />
        </main>
    }
}
