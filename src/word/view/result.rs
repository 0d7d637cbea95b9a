use leptos::html::Section;
use leptos::prelude::*;
use rules::word::game::Game;
use rules::word::letters::Word;
use rules::word::meaning::meaning;

use crate::ui::{Icon, Keyed, ResultActions, Slot, icon};
use crate::word::state::use_word_state;
use crate::word_lists::Fetched;

#[component]
pub fn ResultScreen(game: Game) -> impl IntoView {
    let (state, screen) = (use_word_state(), NodeRef::<Section>::new());
    screen.on_load(|screen| _ = screen.focus());

    let outcome = game.outcome().map(|outcome| outcome.to_string());
    let (score, is_won) = (game.score().text(), game.is_won());
    let found = game.puzzle().answers().iter().zip(game.solved_at());
    let answers =
        found.map(|(&word, at)| view! { <Answer word is_missed=at.is_none() /> }).collect_view();

    view! {
        <section
            node_ref=screen
            class="dock result"
            data-testid="result"
            data-won=is_won
            tabindex="-1"
            aria-labelledby="outcome answers"
        >
            <div class="verdict">
                <h2 id="outcome">{outcome}</h2>
                <b>{score}</b>
                <Slot name="streak" />
            </div>
            <ul id="answers">{answers}</ul>
            <ResultActions scene=state.scene()>
                <button class="new-game" on:click=move |_| state.new_game()>
                    <Icon path=icon::REFRESH />
                    "NOVA PARTIDA"
                </button>
            </ResultActions>
        </section>
    }
}

#[component]
fn Answer(word: Word, is_missed: bool) -> impl IntoView {
    let state = use_word_state();
    let shown =
        move || state.speller().map(|speller| speller.in_capitals(word)).unwrap_or_default();
    let entry = move || {
        let spelling = String::from_iter(state.speller()?.spell(word));
        Some(format!("https://pt.wiktionary.org/wiki/{spelling}"))
    };
    let meaning = move || match state.lists.meanings.get() {
        Fetched::Here(meanings) => meaning(meanings, word, &state.speller()?).map(String::from),
        _ => None,
    };

    view! {
        <li data-missed=is_missed>
            <p>
                <b translate="no">{shown}</b>
                " "
                {is_missed.then(|| view! { <span class="badge">"faltou"</span> " " })}
                <Keyed value=meaning let:meaning><span data-testid="meaning">{meaning}</span></Keyed>
            </p>
            <a href=entry target="_blank" rel="noreferrer" aria-label=move || format!("Dicionário: {}", shown())>
                "Dicionário"
            </a>
        </li>
    }
}
