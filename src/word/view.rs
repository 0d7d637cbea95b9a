mod board;
mod calendar;
mod challenge;
mod field;
mod help;
mod keyboard;
mod modes;
mod obstacle;
mod place;
mod result;
pub(super) mod review;
mod statistics;
mod tile;
mod tools;

use leptos::prelude::*;

use super::dealer::Obstacle;
use super::game::Game;
use super::state::{Feedback, WordState};
use super::telling::announcement;
use crate::ui::live;
use board::Boards;
use field::Typing;
use modes::{Context, Modes};
use obstacle::ObstacleScreen;
use result::ResultScreen;
use tools::Tools;

/// What stands below the boards.
#[derive(Clone, PartialEq)]
enum Dock {
    Typing,
    Result(Game),
    Obstacle(Obstacle),
}

#[component]
pub fn WordGame(state: WordState) -> impl IntoView {
    let dock = Memo::new(move |_| match (state.obstacle(), state.game()) {
        (Some(obstacle), _) => Dock::Obstacle(obstacle),
        (_, Some(game)) if game.is_over() => Dock::Result(game),
        _ => Dock::Typing,
    });
    let dock = move || match (dock.get(), untrack(|| state.lexicon())) {
        (Dock::Result(game), Some(lexicon)) => {
            view! { <ResultScreen state game lexicon /> }.into_any()
        }
        (Dock::Obstacle(obstacle), _) => view! { <ObstacleScreen state obstacle /> }.into_any(),
        _ => view! { <Typing state /> }.into_any(),
    };
    let explanation = RwSignal::new(String::new());
    let spoken = move || match (state.feedback(), state.game(), state.lexicon()) {
        (Feedback::Played, Some(game), Some(lexicon)) => announcement(&game, lexicon),
        (Feedback::Refused { times: times @ 2.., .. }, ..) => format!("Recusada {times} vezes."),
        _ => String::new(),
    };

    view! {
        <main class="word" data-ready=move || state.lexicon().is_some() data-boards=move || state.route().boards().count().to_string()>
            <header>
                <h1 class="title">"QUAL É A PALAVRA?"</h1>
                <a class="other-game" href="#/">"Qual é o número?"</a>
                <Tools state />
                <Modes state />
            </header>
            <div class="context">
                <Context state />
                <p class="toast" data-testid="message" role="status">{live(move || state.message())}</p>
                <p class="toast" id="explanation" role="status">{live(move || explanation.get())}</p>
            </div>
            <Boards state explanation />
            {live(dock)}
            <p class="spoken" id="announcement" role="status">{live(spoken)}</p>
        </main>
    }
}
