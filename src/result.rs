//! What any finished game shows. All but its score and NOVA PARTIDA loads after the game's code.

mod actions;
mod coach;
mod offer;
mod streak;

use leptos::prelude::*;
use rules::word::Game;
use rules::{AnyGame, Mode, PuzzleKind};

use crate::ui::{Lazy, lazy};
use actions::Actions;
use coach::{CoachLines, CoachPanel};
use offer::Offer;
use streak::ModeStreak;

/// The buttons. Its children are the game's own buttons, such as NOVA PARTIDA, which come first
/// after a free game.
#[component]
pub fn ResultActions(game: AnyGame, children: Children) -> impl IntoView {
    let is_free = game.mode().kind() == PuzzleKind::Free;
    let shared = view! { <Lazy load=move || actions(game) /> }.into_any();
    let buttons = if is_free {
        [children(), shared]
    } else {
        [shared, children()]
    };
    view! { <div class="result-actions">{Vec::from(buttons)}</div> }
}

/// The score or the words that were `missed`, and a daily's streak.
#[component]
pub fn ResultScore(game: AnyGame, #[prop(default = None)] missed: Option<String>) -> impl IntoView {
    let mode = game.mode();
    let is_won = game.score().is_won();
    view! {
        <span class:missed=missed.is_some()>{missed.clone().unwrap_or(game.score().detail())}</span>
        {mode.is_daily().then(|| view! { <Lazy load=move || mode_streak(mode, is_won) /> })}
    }
}

/// What was particular to a word game, and its skill and luck.
#[component]
pub fn ResultCoach(game: Game) -> impl IntoView {
    let has_figures = !game.is_given_up();
    let room = move || view! { <CoachPanel has_figures /> };
    view! { <Lazy load=move || coach_lines(game) fallback=room /> }
}

/// Leads from the plain number game to the day's Detetive.
#[component]
pub fn DetectiveOffer() -> impl IntoView {
    view! { <Lazy load=offer /> }
}

lazy! {
    fn actions(game: AnyGame) in extras { view! { <Actions game /> } }
    fn mode_streak(mode: Mode, is_won: bool) in extras { view! { <ModeStreak mode is_won /> } }
    fn coach_lines(game: Game) in extras { view! { <CoachLines game /> } }
    fn offer() in extras { view! { <Offer /> } }
}
