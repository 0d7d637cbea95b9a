//! The line above a game: the score to beat, hard mode and the day.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::{AnyGame, Day, Mode};

use super::{Keyed, Panel, keep_focus, use_overlays};
use crate::platform::dom::has_open_dialog;
use crate::services::use_services;

/// Time for the last guess to show before a dialog covers it.
const PAUSE_MILLIS: u32 = 900;

#[component]
pub fn GameContext(
    game: Signal<Option<AnyGame>>,
    is_hard: impl Fn() -> bool + Send + Sync + 'static,
) -> impl IntoView {
    let services = use_services();
    let duel = move || {
        let game = game.get()?;
        let rivals = services.store.duels().rivals(&game.id());
        Some((game.score_to_beat(&rivals)?, game.score().is_over()))
    };
    let daily = move || {
        let game = game.get()?;
        Some((game.mode(), game.score().daily?, services.today.get()))
    };
    view! {
        <Keyed value=duel let((to_beat, is_over))>
            <DuelLine to_beat is_over />
        </Keyed>
        <Show when=is_hard>
            <span class="badge">"difícil"</span>
        </Show>
        <Keyed value=daily let((mode, day, today))>
            <DayLine mode day today />
        </Keyed>
    }
}

/// The score to beat. Once the game is over, a duel's link opens all the games side by side.
#[component]
fn DuelLine(to_beat: String, is_over: bool) -> impl IntoView {
    let services = use_services();
    let overlays = use_overlays();
    if is_over && !services.game_route().duel.is_empty() && overlays.panel.read().is_none() {
        spawn_local(async move {
            services.platform.clock().sleep(PAUSE_MILLIS).await;
            if !overlays.panel.is_disposed() && !has_open_dialog() {
                overlays.open(Panel::Duel);
            }
        });
    }
    let look = move || {
        view! {
            <button
                class="in-text"
                aria-haspopup="dialog"
                on:mousedown=keep_focus
                on:click=move |_| overlays.open(Panel::Duel)
            >
                "SÓ OLHAR"
            </button>
        }
    };
    view! {
        <b class="to-beat">{to_beat}</b>
        {(!is_over).then(look)}
    }
}

/// Names the day, and leads on from a past one.
#[component]
pub fn DayLine(mode: Mode, day: Day, today: Day) -> impl IntoView {
    let to_today = view! {
        <a class="in-text" href=mode.hash_of_day(today)>
            "JOGAR O DE HOJE"
        </a>
    };
    view! {
        <span class="day-name" data-past=day != today>
            {if day < today { "Dia passado " } else { "Dia " }}
            <b data-testid="day">{format!("#{}", day.0)}</b>
            {format!(" · {}", day.day_and_month())}
        </span>
        {(day != today).then_some(to_today)}
    }
}
