use leptos::html::Section;
use leptos::prelude::*;
use rules::word::game::Game;
use rules::word::letters::Word;
use rules::word::meaning::meaning;
use rules::word::telling;

use crate::ui::{DayStreak, NewGameButton, WaysOn, live};
use crate::word::state::WordState;
use crate::word_lists::Fetched;

#[component]
pub fn ResultScreen(state: WordState, game: Game) -> impl IntoView {
    let services = state.services;
    let screen = NodeRef::<Section>::new();
    Effect::new(move || _ = screen.get().map(|screen| screen.focus()));

    let outcome = game.outcome().map(|outcome| outcome.to_string());
    let (score, is_won) = (telling::score(&game), game.is_won());
    let is_daily = game.puzzle().day().is_some();
    let streak = move || is_daily.then(|| view! { <DayStreak services days=state.streak() /> });
    let found = game.puzzle().answers().iter().zip(game.solved_at());
    let answers =
        found.map(|(&word, at)| live(move || answer(state, word, at.is_none()))).collect_view();
    let share_text = Callback::new(move |()| state.share_text(&game));
    let is_duel = Signal::derive(move || state.route().duel().is_some());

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
                {live(streak)}
            </div>
            <ul id="answers">{answers}</ul>
            <WaysOn services scene=state.scene() is_duel share_text>
                <NewGameButton on_press=move || state.new_game() />
            </WaysOn>
        </section>
    }
}

fn answer(state: WordState, word: Word, is_missed: bool) -> Option<impl IntoView> {
    let speller = state.speller()?;
    let (entry, shown) = (String::from_iter(speller.spell(word)), speller.in_capitals(word));
    let meaning = match state.lists.meanings.get() {
        Fetched::Here(meanings) => meaning(meanings, word, &speller),
        _ => None,
    };
    let label = format!("Dicionário: {shown}");
    Some(view! {
        <li data-missed=is_missed>
            <p>
                <b>{shown}</b>
                {is_missed.then(|| view! { " " <span class="badge">"faltou"</span> })}
                " "
                {meaning.map(|meaning| view! { <span data-testid="meaning">{meaning}</span> })}
            </p>
            <a
                href=format!("https://pt.wiktionary.org/wiki/{entry}")
                target="_blank"
                rel="noreferrer"
                aria-label=label
            >
                "Dicionário"
            </a>
        </li>
    })
}
