mod about;
mod answer;
mod boards;
mod field;
mod intro;
mod keyboard;
mod place;
mod result;
mod row;
mod tile;

use leptos::prelude::*;
use rules::links::link::DeadEnd;
use rules::links::word_route::WordRoute;
use rules::word::wording::announcement;

use super::state::{Feedback, Table, use_word_state};
use crate::ui::{Keyed, Obstacle, Show, Text, TopBar};
use crate::word_lists::Fetched;
use about::About;
use boards::Boards;
use field::Typing;
use intro::Intro;
use result::ResultScreen;

#[component]
pub fn WordGame() -> impl IntoView {
    let state = use_word_state();
    let scene = move || state.scene();
    let explanation = RwSignal::new(String::new());
    let message = Memo::new(move |_| state.message());

    let dead_end = move || match *state.table.read() {
        Table::Blocked(dead_end) => Some(dead_end),
        _ => None,
    };
    let lacks_words = move || dead_end().is_none() && *state.lists.words.read() == Fetched::Missing;
    let has_boards = move || dead_end().is_none() && !lacks_words();
    let is_over = move || state.finished.read().is_some();
    let has_toast =
        Memo::new(move |_| !message.read().is_empty() || !explanation.read().is_empty());

    let spoken = move || match (state.feedback.get(), state.game(), state.speller()) {
        (Feedback::Refused { times: times @ 2.., .. }, ..) => format!("Recusada {times} vezes."),
        (Feedback::Played, Some(game), Some(speller)) => announcement(&game, &speller),
        _ => String::new(),
    };
    let warning = move || {
        if state.is_unknown_word() { "Não está na lista de palavras." } else { "" }
    };

    view! {
        <main
            class="word"
            data-ready=move || state.game().is_some()
            data-over=is_over
            data-boards=move || state.boards().count().to_string()
        >
            <TopBar scene />
            <h1 class="spoken">"Qual é a palavra?"</h1>
            <div class="context" data-toast=move || has_toast.get()>
                <About scene />
                <p class="toast" data-testid="message" role="status"><Text text=move || message.get() /></p>
                <p class="toast" id="explanation" role="status"><Text text=move || explanation.get() /></p>
            </div>
            <Show when=has_boards>
                <ResultScreen><Boards explanation /></ResultScreen>
            </Show>
            <Intro />
            <Show when=move || has_boards() && !is_over()>
                <Typing />
            </Show>
            <Keyed value=dead_end let:dead_end>
                <NoGame dead_end />
            </Keyed>
            <Show when=lacks_words>
                <Obstacle
                    title="As palavras não carregaram"
                    cause="Confira a sua conexão."
                    action="TENTAR DE NOVO"
                    on_press=move || state.lists.fetch_words(true)
                />
            </Show>
            <p class="spoken" id="announcement" role="status" translate="no"><Text text=spoken /></p>
            <p class="spoken" role="status"><Text text=warning /></p>
        </main>
    }
}

#[component]
fn NoGame(dead_end: DeadEnd) -> impl IntoView {
    let state = use_word_state();
    let to_today = dead_end.leads_to_today();
    let action = if to_today { "IR PARA HOJE" } else { "JOGAR OUTRA PALAVRA" };
    let go_on = move || match to_today {
        true => state.go_to(&WordRoute::Today(state.boards())),
        false => state.new_game(),
    };
    view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action on_press=go_on /> }
}
