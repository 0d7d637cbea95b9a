//! What surrounds NOVA PARTIDA once a round is over.

use leptos::html::Button;
use leptos::prelude::*;
use rules::number::round::{Round, Source};
use rules::number::wording;
use rules::records::settings::DRAW_ON_DEVICE;

use crate::number::state::NumberState;
use crate::services::use_services;
use crate::ui::{Keyed, ResultActions, Slot};

#[component]
pub fn Ending(children: ChildrenFn) -> impl IntoView {
    let state = expect_context::<NumberState>();
    // Each failed request is an ending of its own, however soon it follows the last.
    let ending = move || state.is_over().then(|| state.round().ok_or(state.deal.read().draw()));
    let draw = move |ending| {
        let new_game = children.clone();
        match ending {
            Ok(round) => view! { <Win round>{new_game()}</Win> }.into_any(),
            Err(_) => view! { <Failure>{new_game()}</Failure> }.into_any(),
        }
    };
    view! { <Keyed value=ending children=draw /> }
}

#[component]
fn Win(round: Round, children: Children) -> impl IntoView {
    let scene = expect_context::<NumberState>().scene();
    let is_practice = round.source() == Some(Source::Practice);
    view! {
        <div class="score"><b>{wording::score(&round)}</b> <Slot name="streak" /></div>
        <ResultActions scene>
            {children()}
            {is_practice.then(|| view! { <Practice takes_focus=true /> })}
        </ResultActions>
    }
}

#[component]
fn Failure(children: Children) -> impl IntoView {
    let store = use_services().store;
    view! {
        <div class="result-actions">
            {children()}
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
