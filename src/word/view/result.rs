use leptos::html::{Button, Section};
use leptos::prelude::*;
use rules::word::{Game, missed_words};
use rules::{AnyGame, SavedGame};

use crate::platform::dom;
use crate::result::{ResultActions, ResultCoach, ResultScore};
use crate::ui::Keyed;
use crate::word::state::use_word_state;

/// Once the game is over, makes a result of the boards: the verdict above, and what to do below.
#[component]
pub fn ResultScreen(children: Children) -> impl IntoView {
    let finished = use_word_state().finished;
    let once_over = move |value| move || finished.read().is_some().then_some(value);

    let section = NodeRef::<Section>::new();
    view! {
        <section
            node_ref=section
            class=move || if finished.read().is_some() { "result column" } else { "playing" }
            data-testid=once_over("result")
            style=(
                "--rows",
                move || finished.get().map(|game| game.guesses().len().max(3).to_string()),
            )
            tabindex=once_over("-1")
            aria-labelledby=once_over("outcome score")
        >
            <Keyed value=move || finished.get() let:game>
                <ResultHeader game />
            </Keyed>
            {children()}
            <Keyed value=move || finished.get() let:game>
                <ResultFooter game section />
            </Keyed>
        </section>
    }
}

#[component]
fn ResultHeader(game: Game) -> impl IntoView {
    // The boards of a loss are long, and may put its words below the fold.
    let missed = use_word_state()
        .speller()
        .and_then(|speller| missed_words(&game, &speller));
    view! {
        <header class="verdict">
            <h2 id="outcome">{game.verdict()}</h2>
            <div id="score">
                <ResultScore game=AnyGame::Word(game.clone()) missed />
            </div>
        </header>
    }
}

/// After a random game NOVA PARTIDA is the main action. After any other, the result holds the
/// focus until its main action takes it.
#[component]
fn ResultFooter(game: Game, section: NodeRef<Section>) -> impl IntoView {
    let state = use_word_state();
    let button = NodeRef::<Button>::new();
    let is_main = game.is_free();
    button.on_load(move |button| {
        let section = section.get_untracked().filter(|_| !is_main);
        dom::focus_in_place(section.as_ref().unwrap_or(&button));
    });

    view! {
        <ResultCoach game=game.clone() />
        <ResultActions game=AnyGame::Word(game)>
            <button
                node_ref=button
                class=if is_main { "primary" } else { "quiet" }
                on:click=move |_| state.new_game()
            >
                "NOVA PARTIDA"
            </button>
        </ResultActions>
    }
}
