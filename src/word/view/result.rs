use leptos::html::{Button, Section};
use leptos::prelude::*;
use rules::word::game::Game;

use crate::ui::{Keyed, ResultActions, Slot};
use crate::word::state::use_word_state;

/// Once the game is over, makes a result of the boards: the verdict above, and what to do below.
#[component]
pub fn ResultScreen(children: Children) -> impl IntoView {
    let (finished, screen) = (use_word_state().finished, NodeRef::<Section>::new());
    let once_over = move |value| move || finished.read().is_some().then_some(value);

    view! {
        <section
            node_ref=screen
            class=move || if finished.read().is_some() { "result" } else { "playing" }
            data-testid=once_over("result")
            data-tries=move || finished.get().map(|game| game.guesses().len().to_string())
            tabindex=once_over("-1")
            aria-labelledby=once_over("outcome score")
        >
            <Keyed value=move || finished.get() let:game><Verdict game /></Keyed>
            {children()}
            <Keyed value=move || finished.get() let:game><Actions game screen /></Keyed>
        </section>
    }
}

#[component]
fn Verdict(game: Game) -> impl IntoView {
    view! {
        <header class="verdict">
            <h2 id="outcome">{game.outcome().map(|outcome| outcome.to_string())}</h2>
            <div id="score">{game.score().text()} <Slot name="streak" /></div>
        </header>
        <Slot name="highlight" />
    }
}

/// After a random game NOVA PARTIDA is the main action. Any other comes with the history program,
/// and the `screen` holds the focus until then.
#[component]
fn Actions(game: Game, screen: NodeRef<Section>) -> impl IntoView {
    let (state, button) = (use_word_state(), NodeRef::<Button>::new());
    let is_main = game.puzzle().is_random();
    button.on_load(move |button| match screen.get() {
        Some(screen) if !is_main => _ = screen.focus(),
        _ => _ = button.focus(),
    });

    view! {
        <Slot name="figures" />
        <ResultActions scene=state.scene()>
            <button node_ref=button class=if is_main { "primary" } else { "quiet" } on:click=move |_| state.new_game()>
                "NOVA PARTIDA"
            </button>
        </ResultActions>
    }
}
