mod board;
mod context;
mod field;
mod intro;
mod keyboard;
mod place;
mod result;

use leptos::prelude::*;
use rules::word::route::WordRoute;
use rules::word::telling::announcement;

use super::state::{Feedback, Table, WordState};
use crate::ui::{Obstacle, TopBar, live};
use board::Boards;
use context::Context;
use field::Typing;
use intro::Intro;
use result::ResultScreen;

#[component]
pub fn WordGame(state: WordState) -> impl IntoView {
    // While there is typing to do, the field and the keys stay as they are.
    let ending = Memo::new(move |_| match state.table() {
        Table::Loading => None,
        Table::Set(game) if !game.is_over() => None,
        table => Some(table),
    });
    let dock = move || {
        let table = ending.get();
        untrack(|| dock(state, table))
    };

    let explanation = RwSignal::new(String::new());
    let spoken = move || match (state.feedback(), state.game(), state.speller()) {
        (Feedback::Refused { times: times @ 2.., .. }, ..) => format!("Recusada {times} vezes."),
        (Feedback::Played, Some(game), Some(speller)) => announcement(&game, &speller),
        _ => String::new(),
    };
    let warning =
        move || if state.is_unknown_word() { "Não está na lista de palavras." } else { "" };

    view! {
        <main
            class="word"
            data-ready=move || state.game().is_some()
            data-boards=move || state.route().boards().count().to_string()
        >
            <TopBar services=state.services scene=Callback::new(move |()| state.scene()) />
            <h1 class="spoken">"Qual é a palavra?"</h1>
            <div class="context">
                <Context state />
                <p class="toast" data-testid="message" role="status">{live(move || state.message())}</p>
                <p class="toast" id="explanation" role="status">{live(move || explanation.get())}</p>
            </div>
            <Boards state explanation />
            <Intro state />
            {live(dock)}
            <p class="spoken" id="announcement" role="status">{live(spoken)}</p>
            <p class="spoken" role="status">{live(warning)}</p>
        </main>
    }
}

/// What stands below the boards.
fn dock(state: WordState, ending: Option<Table>) -> AnyView {
    let obstacle = |title, cause, action, on_press: Callback<()>| {
        view! { <Obstacle title cause action on_press /> }.into_any()
    };
    match ending {
        Some(Table::Set(game)) => view! { <ResultScreen state game /> }.into_any(),
        Some(Table::NoWordLists) => {
            let retry = Callback::new(move |()| state.lists.fetch_words(true));
            obstacle(
                "As palavras não carregaram",
                "Confira a sua conexão.",
                "TENTAR DE NOVO",
                retry,
            )
        }
        Some(Table::Blocked(dead_end)) => {
            let to_today = dead_end.leads_to_today();
            let go_on = Callback::new(move |()| match to_today {
                true => state.go_to(&WordRoute::Today(state.route().boards())),
                false => state.new_game(),
            });
            let action = if to_today { "IR PARA HOJE" } else { "JOGAR OUTRA PALAVRA" };
            obstacle(dead_end.title(), dead_end.cause(), action, go_on)
        }
        Some(Table::Loading) | None => view! { <Typing state /> }.into_any(),
    }
}
