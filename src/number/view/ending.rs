//! What surrounds NOVA PARTIDA once a round is over.

use leptos::html::Button;
use leptos::prelude::*;
use rules::links::number_route::NumberRoute;
use rules::mode::Mode;
use rules::number::round::{Round, Source};
use rules::number::{record, wording};
use rules::page::message::Scene;
use rules::records::settings::DRAW_ON_DEVICE;

use crate::number::state::NumberState;
use crate::services::use_services;
use crate::ui::{DayStreak, Keyed, ResultActions};

#[component]
pub fn Ending(scene: Callback<(), Scene>, children: ChildrenFn) -> impl IntoView {
    let state = expect_context::<NumberState>();
    // Each failed request is an ending of its own, however soon it follows the last.
    let ending = move || state.is_over().then(|| state.round().ok_or(state.deal.read().draw()));
    let draw = move |ending| {
        let new_game = children.clone();
        match ending {
            Ok(round) => view! { <Win round scene>{new_game()}</Win> }.into_any(),
            Err(_) => view! { <Failure>{new_game()}</Failure> }.into_any(),
        }
    };
    view! { <Keyed value=ending children=draw /> }
}

#[component]
fn Win(round: Round, scene: Callback<(), Scene>, children: Children) -> impl IntoView {
    let (services, saves) = (use_services(), expect_context::<NumberState>().dealer.saves());
    let (score, id, is_daily) = (wording::score(&round), record::id(&round), round.day().is_some());
    let streak =
        move || is_daily.then(|| services.streak(Mode::NumberDaily, &saves.daily_scores()));
    let has_rivals = move || !services.store.rivals(&id).0.is_empty();
    let is_practice = round.source() == Some(Source::Practice);
    let other = is_practice.then(|| view! { <Practice takes_focus=true /> }.into_any());
    let share_text = move || {
        let hash = NumberRoute::to_puzzle(&round, None).puzzle_hash();
        wording::share(&round, &services.platform.link_to(&hash))
    };

    view! {
        <p class="score">
            <b>{score}</b>
            <Keyed value=streak let:days><DayStreak days /></Keyed>
        </p>
        <ResultActions scene has_rivals share_text other>{children()}</ResultActions>
    }
}

#[component]
fn Failure(children: Children) -> impl IntoView {
    let store = use_services().store;
    view! {
        <div class="result-actions">
            <div class="actions">{children()}</div>
            <div class="actions">
                <Practice takes_focus=false />
                <button class="quiet" on:click=move |_| store.choose(DRAW_ON_DEVICE, true)>
                    "Sortear no aparelho"
                </button>
            </div>
        </div>
    }
}

#[component]
fn Practice(takes_focus: bool) -> impl IntoView {
    let (state, button) = (expect_context::<NumberState>(), NodeRef::<Button>::new());
    if takes_focus {
        // After NOVA PARTIDA has asked for it.
        button.on_load(|button| queue_microtask(move || _ = button.focus()));
    }
    view! {
        <button node_ref=button class="quiet" on:click=move |_| state.start_practice()>
            "JOGAR SEM CONEXÃO"
        </button>
    }
}
