//! What surrounds NOVA PARTIDA once a round is over, or its request has failed.

use leptos::html::Button;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::AnyGame;
use rules::number::{Round, Source};
use rules::settings::DRAW_ON_DEVICE;

use super::RandApi;
use crate::result::ResultActions;
use crate::services::use_services;

/// With no `round`, the request failed.
#[component]
pub fn Ending(
    round: Option<Round>,
    api: RandApi,
    #[prop(into)] on_new_game: Callback<()>,
    #[prop(into)] on_practice: Callback<()>,
    children: Children,
) -> impl IntoView {
    let Some(round) = round else {
        return view! {
            <Failure api on_new_game on_practice>
                {children()}
            </Failure>
        }
        .into_any();
    };
    let is_practice = round.source() == Some(Source::Practice);
    let game = AnyGame::Number(round);
    view! {
        <ResultActions game>
            {children()}
            {is_practice.then(|| view! { <PracticeButton is_main=true on_press=on_practice /> })}
        </ResultActions>
    }
    .into_any()
}

/// After two failures in a row, JOGAR SEM CONEXÃO becomes the main button.
#[component]
fn Failure(
    api: RandApi,
    on_new_game: Callback<()>,
    on_practice: Callback<()>,
    children: Children,
) -> impl IntoView {
    let store = use_services().store;
    let keeps_failing = api.keeps_failing();
    Effect::new(move || {
        if store.setting(DRAW_ON_DEVICE) {
            untrack(|| on_new_game.run(()));
        }
    });
    view! {
        <div class="result-actions">
            {children()} <PracticeButton is_main=keeps_failing on_press=on_practice />
            <p class="aside" hidden=!keeps_failing>
                "Se preferir, "
                <button class="in-text" on:click=move |_| store.choose(DRAW_ON_DEVICE, true)>
                    "sorteie sempre no aparelho"
                </button>
                "."
            </p>
        </div>
    }
}

#[component]
fn PracticeButton(is_main: bool, on_press: Callback<()>) -> impl IntoView {
    let button = NodeRef::<Button>::new();
    if is_main {
        // NOVA PARTIDA also takes the focus when it appears, so this waits until it has.
        button.on_load(|button| spawn_local(async move { _ = button.focus() }));
    }
    let class = if is_main { "primary" } else { "quiet" };
    view! {
        <button node_ref=button class=class on:click=move |_| on_press.run(())>
            "JOGAR SEM CONEXÃO"
        </button>
    }
}
