mod answer;
mod boards;
mod field;
mod keyboard;
mod place;
mod result;
mod row;
mod tile;

use leptos::prelude::*;
use rules::AnyGame;
use rules::word::{Boards, announcement};

use super::state::{Feedback, WordState};
use crate::dialogs::{Dialogs, OwnPick};
use crate::review::LatestReview;
use crate::services::use_services;
use crate::ui::{DeadEndNotice, DuelInvitation, GameContext, MarkKey, Text, TopBar};
use boards::BoardGrid;
use field::Typing;
use result::ResultScreen;

#[component]
pub fn WordPage() -> impl IntoView {
    let state = WordState::new(use_services());
    provide_context(state);
    provide_context(LatestReview::default());
    let mode = state.route.read_value().mode;
    let game = Signal::derive(move || state.game.get().map(AnyGame::Word));
    let is_hard = move || state.session().is_some_and(|session| session.is_hard());
    let explanation = RwSignal::new(String::new());
    let message = Memo::new(move |_| state.message());

    let is_own_pick = move || {
        state
            .finished
            .get()
            .is_some_and(|game| game.score().is_own_pick())
    };
    let has_boards = move || state.dead_end.read().is_none() && !is_own_pick();
    let needs_intro = move || {
        let is_untouched = state
            .game
            .get()
            .is_some_and(|game| game.guesses().is_empty());
        is_untouched && state.is_newcomer.get() && has_boards()
    };
    let is_over = move || state.finished.read().is_some();
    let has_toast = move || !message.read().is_empty() || !explanation.read().is_empty();

    let spoken = move || match (state.feedback.get(), state.game.get(), state.speller()) {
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
            <DuelInvitation />
        </Show>
        <main
            class="word"
            data-ready=move || state.game.get().is_some()
            data-over=is_over
            data-boards=state.boards.count().to_string()
        >
            <TopBar mode />
            <h1 class="spoken">"Qual é a palavra?"</h1>
            <div class="about" data-toast=has_toast>
                <p class="context">
                    <Show when=has_boards>
                        <GameContext game is_hard />
                    </Show>
                </p>
                <p class="toast" data-testid="message" role="status">
                    <Text text=message />
                </p>
                <p class="toast" id="explanation" role="status">
                    <Text text=explanation />
                </p>
            </div>
            <Show when=has_boards>
                <ResultScreen>
                    <BoardGrid explanation />
                </ResultScreen>
            </Show>
            <OwnPick game />
            <Show when=needs_intro>
                <Intro boards=state.boards />
            </Show>
            <Show when=move || has_boards() && !is_over()>
                <Typing />
            </Show>
            <DeadEndNotice
                dead_end=state.dead_end
                mode
                other="JOGAR OUTRA PALAVRA"
                on_other=move || state.new_game()
            />
            <p class="spoken" id="announcement" role="status" translate="no">
                {spoken}
            </p>
            <p class="spoken" role="status">
                <Text text=warning />
            </p>
        </main>
        <Dialogs mode game />
    }
}

/// The goal and the three marks, over rows that a newcomer has not reached yet.
#[component]
fn Intro(boards: Boards) -> impl IntoView {
    view! {
        <section class="intro panel" aria-label="Como jogar">
            <b>{boards.goal()}</b>
            <MarkKey letters="ABC" />
        </section>
    }
}
