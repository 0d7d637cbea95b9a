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
use rules::links::WordRoute;
use rules::word::announcement;
use rules::{AnyGame, DeadEnd};

use super::state::{Content, Feedback, WordState, use_word_state};
use crate::dialogs::{Dialogs, OwnPick};
use crate::review::LatestReview;
use crate::services::use_services;
use crate::ui::{DuelInvitation, GameContext, Keyed, Obstacle, Text, TopBar};
use boards::BoardGrid;
use field::Typing;
use intro::Intro;
use result::ResultScreen;

#[component]
pub fn WordPage() -> impl IntoView {
    let state = WordState::new(use_services());
    provide_context(state);
    provide_context(LatestReview::default());
    let mode = state.route.read_value().mode();
    let game = Signal::derive(move || state.game().map(AnyGame::Word));
    let is_hard = Signal::derive(move || state.session().is_some_and(|session| session.is_hard()));
    let explanation = RwSignal::new(String::new());
    let message = Memo::new(move |_| state.message());

    let dead_end = move || match *state.content.read() {
        Content::Blocked(dead_end) => Some(dead_end),
        _ => None,
    };
    let own_pick = Memo::new(move |_| state.own_pick());
    let has_boards = move || dead_end().is_none() && own_pick.read().is_none();
    let is_over = move || state.finished.read().is_some();
    let has_toast =
        Memo::new(move |_| !message.read().is_empty() || !explanation.read().is_empty());

    let spoken = move || match (state.feedback.get(), state.game(), state.speller()) {
        (
            Feedback::Refused {
                times: times @ 2.., ..
            },
            ..,
        ) => format!("Recusada {times} vezes."),
        (Feedback::Played, Some(game), Some(speller)) => announcement(&game, &speller),
        _ => String::new(),
    };
    let warning = move || {
        if state.is_unknown_word() {
            "Não está na lista de palavras."
        } else {
            ""
        }
    };

    view! {
        <Show when=has_boards>
            <DuelInvitation duel=state.route.read_value().duel().cloned() />
        </Show>
        <main
            class="word"
            data-ready=move || state.game().is_some()
            data-over=is_over
            data-boards=state.boards().count().to_string()
        >
            <TopBar mode />
            <h1 class="spoken">"Qual é a palavra?"</h1>
            <div class="about" data-toast=move || has_toast.get()>
                <p class="context">
                    <Show when=has_boards>
                        <GameContext
                            game
                            is_hard
                            is_from_link=state.route.read_value().duel().is_some()
                        />
                    </Show>
                </p>
                <p class="toast" data-testid="message" role="status">
                    <Text text=move || message.get() />
                </p>
                <p class="toast" id="explanation" role="status">
                    <Text text=move || explanation.get() />
                </p>
            </div>
            <Show when=has_boards>
                <ResultScreen>
                    <BoardGrid explanation />
                </ResultScreen>
            </Show>
            <Keyed value=move || own_pick.get() let:game>
                <OwnPick game=AnyGame::Word(game) />
            </Keyed>
            <Show when=has_boards>
                <Intro />
            </Show>
            <Show when=move || has_boards() && !is_over()>
                <Typing />
            </Show>
            <Keyed value=dead_end let:dead_end>
                <NoGame dead_end />
            </Keyed>
            <p class="spoken" id="announcement" role="status" translate="no">
                <Text text=spoken />
            </p>
            <p class="spoken" role="status">
                <Text text=warning />
            </p>
        </main>
        <Dialogs mode game />
    }
}

#[component]
fn NoGame(dead_end: DeadEnd) -> impl IntoView {
    let state = use_word_state();
    let to_today = dead_end.leads_to_today();
    let action = if to_today {
        "JOGAR O DE HOJE"
    } else {
        "JOGAR OUTRA PALAVRA"
    };
    let go_on = move || match to_today {
        true => state
            .services
            .platform
            .page()
            .go_to(&WordRoute::Today(state.boards()).hash()),
        false => state.new_game(),
    };
    view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action on_press=go_on /> }
}
