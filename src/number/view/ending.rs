//! What surrounds NOVA PARTIDA once a round is over.

use leptos::html::Button;
use leptos::prelude::*;
use rules::number::{Round, Source};
use rules::settings::DRAW_ON_DEVICE;
use rules::{AnyGame, Mode};

use crate::number::state::NumberState;
use crate::result::{ResultActions, ResultStreak};
use crate::services::use_services;
use crate::ui::Keyed;

#[component]
pub fn Ending(children: ChildrenFn) -> impl IntoView {
    let state = expect_context::<NumberState>();
    // Each failed request is an ending of its own, however soon it follows the last.
    let ending = move || state.is_over().then(|| state.round().ok_or(state.deal.read().draw()));
    let draw = move |ending| {
        let new_game = children.clone();
        match ending {
            Ok(round) => view! { <Finished round>{new_game()}</Finished> }.into_any(),
            Err(_) => view! { <Failure>{new_game()}</Failure> }.into_any(),
        }
    };
    view! { <Keyed value=ending children=draw /> }
}

#[component]
fn Finished(round: Round, children: Children) -> impl IntoView {
    let is_practice = round.source() == Some(Source::Practice);
    let (is_played, score, mode) =
        (round.is_over(), round.score().detail(), Mode::of_round(&round));
    view! {
        <div class="score">{is_played.then_some(score)} <ResultStreak mode /></div>
        <ResultActions game=AnyGame::Number(
            round,
        )>{children()} {is_practice.then(|| view! { <Practice is_main=true /> })}</ResultActions>
    }
}

/// After two failures in a row, the way that works is the main one.
#[component]
fn Failure(children: Children) -> impl IntoView {
    let store = use_services().store;
    let is_main = expect_context::<NumberState>().follows_failure.get_value();
    let offer = move || {
        view! {
            <p class="aside">
                "Se preferir, "
                <button class="in-text" on:click=move |_| store.choose(DRAW_ON_DEVICE, true)>
                    "sorteie sempre no aparelho"
                </button> "."
            </p>
        }
    };
    view! {
        <div class="result-actions" data-free>
            {children()}
            <Practice is_main />
            {is_main.then(offer)}
        </div>
    }
}

#[component]
fn Practice(is_main: bool) -> impl IntoView {
    let (state, button) = (expect_context::<NumberState>(), NodeRef::<Button>::new());
    if is_main {
        // After NOVA PARTIDA has asked for the focus.
        button.on_load(|button| queue_microtask(move || _ = button.focus()));
    }
    let class = if is_main { "primary" } else { "quiet practice" };
    view! {
        <button node_ref=button class=class on:click=move |_| state.start_practice()>
            "JOGAR SEM CONEXÃO"
        </button>
    }
}
