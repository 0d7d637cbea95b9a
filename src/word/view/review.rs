use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::tile::MiniRow;
use crate::platform::Host;
use crate::ui::{Bar, live};
use crate::word::coach::remarks;
use crate::word::coach::review::{BoardStep, Review, Step, review};
use crate::word::game::Game;
use crate::word::lexicon::Lexicon;

#[component]
pub fn ReviewPage(host: Host, game: Game, lexicon: &'static Lexicon) -> impl IntoView {
    let ready = RwSignal::new(None::<Review>);
    spawn_local(async move {
        let pause = async || host.sleep(Duration::ZERO).await;
        ready.try_set(Some(review(&game, lexicon.answers(), pause).await));
    });

    live(move || match ready.get() {
        Some(review) => view! { <Report review lexicon /> }.into_any(),
        None => view! { <p>"Analisando…"</p> }.into_any(),
    })
}

#[component]
pub fn Report(review: Review, lexicon: &'static Lexicon) -> impl IntoView {
    let coach_board = |rows: Vec<_>| {
        view! { <div>{rows.into_iter().map(|row| view! { <MiniRow row lexicon /> }).collect_view()}</div> }
    };
    let steps =
        review.steps.iter().enumerate().map(|(index, step)| step_card(index, step, lexicon));

    view! {
        <div class="review" data-testid="review">
            <p>{remarks::summary(&review, lexicon)}</p>
            <p class="aside">
                "Habilidade é quanto a tentativa prometia ajudar, comparada à melhor. Sorte é o que veio a mais ou a menos."
            </p>
            {steps.collect_view()}
            <h3>"A partida do treinador"</h3>
            <p>{remarks::coach_game(&review)}</p>
            <div class="coach-boards">
                {review.coach_game.rows_by_board().into_iter().map(coach_board).collect_view()}
            </div>
        </div>
    }
}

fn step_card(index: usize, step: &Step, lexicon: &'static Lexicon) -> impl IntoView + use<> {
    view! {
        <section class="step">
            <h3>{format!("{}. {}", index + 1, lexicon.in_capitals(step.guess))}</h3>
            <p class="scores">{remarks::scores(step)}</p>
            {step.boards.iter().map(|board| board_line(board, lexicon)).collect_view()}
            <p class="advice">{remarks::advice(step, lexicon)}</p>
        </section>
    }
}

fn board_line(board: &BoardStep, lexicon: &'static Lexicon) -> impl IntoView + use<> {
    let left = board.remaining.len();
    let (lead, tail) = remarks::around_count(board);

    view! {
        <div class=if board.row.is_some() { "step-board" } else { "spoken" }>
            {board.row.map(|row| view! { <MiniRow row lexicon /> })}
            <p>{lead} <b data-testid="remaining">{left.to_string()}</b> {tail}</p>
            <Bar span=0..left whole=board.before />
            <p class="aside">{remarks::board_details(board, lexicon)}</p>
        </div>
    }
}
