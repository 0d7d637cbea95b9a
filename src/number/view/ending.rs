//! The ways on from a round that is over.

use leptos::html::Button;
use leptos::prelude::*;
use rules::number::round::{Round, Source};
use rules::number::route::NumberRoute;
use rules::number::telling;
use rules::settings::DRAW_ON_DEVICE;

use crate::number::state::NumberState;
use crate::ui::{DayStreak, NewGameButton, WaysOn, live};

#[component]
pub fn Win(state: NumberState, round: Round) -> impl IntoView {
    let services = state.services;
    let is_practice = round.source() == Some(Source::Practice);
    let (score, is_daily) = (telling::score(&round), round.day().is_some());
    let streak = move || is_daily.then(|| view! { <DayStreak services days=state.streak() /> });
    let share_text = Callback::new(move |()| {
        telling::share(
            &round,
            &services.host.link_to(&NumberRoute::to_puzzle(&round, None).puzzle_hash()),
        )
    });

    view! {
        <p class="score"><b>{score}</b> {live(streak)}</p>
        <WaysOn
            services
            scene=untrack(|| state.scene())
            is_duel=Signal::derive(move || state.duel().is_some())
            share_text
            other=is_practice.then(|| view! { <Practice state takes_focus=true /> }.into_any())
        >
            <NewGameButton on_press=move || state.new_game() takes_focus=!is_practice />
        </WaysOn>
    }
}

#[component]
pub fn Failure(state: NumberState) -> impl IntoView {
    let draw_on_device = move |_| state.services.store.choose(DRAW_ON_DEVICE, true);
    view! {
        <div class="ways-on">
            <div class="actions">
                <NewGameButton on_press=move || state.new_game() takes_focus=true />
            </div>
            <div class="actions">
                <Practice state takes_focus=false />
                <button class="quiet" on:click=draw_on_device>"Sortear no aparelho"</button>
            </div>
        </div>
    }
}

#[component]
fn Practice(state: NumberState, takes_focus: bool) -> impl IntoView {
    let button = NodeRef::<Button>::new();
    Effect::new(move || _ = button.get().filter(|_| takes_focus).map(|button| button.focus()));
    view! {
        <button node_ref=button class="quiet" on:click=move |_| state.start_practice()>
            "JOGAR SEM CONEXÃO"
        </button>
    }
}
