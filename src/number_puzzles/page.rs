use leptos::prelude::*;
use rules::links::NumberRoute;
use rules::number::{Phase, Range, Round, Rules, round_verdict};
use rules::{AnyGame, DeadEnd, Mode, Standing};

use super::about::About;
use super::note::RoundNote;
use super::state::PuzzleState;
use super::witnesses::Witnesses;
use crate::dialogs::{Dialogs, OwnPick};
use crate::number::{
    Ending, GuessForm, NewGameButton, RangeLeft, SevenSegmentDisplay, StatusText, Tries,
};
use crate::services::use_services;
use crate::ui::{DuelInvitation, Keyed, Obstacle, TopBar};

#[component]
pub fn PuzzlePage() -> impl IntoView {
    let state = PuzzleState::new(use_services());
    let mode = Signal::derive(move || state.mode());
    let game = Signal::derive(move || state.round.get().map(AnyGame::Number));
    let is_own_pick =
        move || state.round.get().is_some_and(|round| round.score().standing == Standing::Picked);
    let no_round = move || {
        // What was typed while the page loaded belongs to no round.
        state.services.take_early_typing();
        view! {
            <main class="page">
                <TopBar mode />
                <h1 class="spoken">"Qual é o número?"</h1>
                <Keyed value=move || state.dead_end.get() let:dead_end>
                    <NoGame dead_end mode=mode.get() />
                </Keyed>
                <Keyed value=move || game.get() let:game>
                    <OwnPick game />
                </Keyed>
            </main>
        }
    };
    view! {
        <Show when=move || state.dead_end.read().is_none() && !is_own_pick() fallback=no_round>
            {untrack(|| view! { <Puzzle state /> })}
        </Show>
        <Dialogs mode game />
    }
}

#[component]
fn Puzzle(state: PuzzleState) -> impl IntoView {
    let PuzzleState { status, api, .. } = state;
    let round: Signal<Option<Round>> = state.round.into();
    let range = RwSignal::new(match *state.route.read_value() {
        NumberRoute::Challenge(challenge, _) => challenge.secret.range(),
        _ => Range::CLASSIC,
    });
    let is_over = Memo::new(move |_| status.read().is_over());
    // With no round to come, every puzzle shows the plain page's error.
    let layout =
        move || if status.read().phase == Phase::Failed { Rules::Plain } else { state.rules() };
    let is_puzzle = move || layout() != Rules::Plain;
    let verdict = move || {
        round
            .get()
            .filter(|round| is_puzzle() && round.is_over())
            .map(|round| round_verdict(&round))
    };
    let places = state.rules().limit().unwrap_or(0);

    view! {
        <Show when=move || !is_over.get()>
            <DuelInvitation duel=state.route.read_value().duel().cloned() />
        </Show>
        <main
            class="number"
            data-phase=move || status.read().phase.name()
            data-rules=move || layout().slug()
            data-puzzle=is_puzzle
        >
            <TopBar mode=Signal::derive(move || state.mode()) />
            <header>
                <h1 class="title">"QUAL É O NÚMERO?"</h1>
                <Keyed value=verdict let:verdict>
                    <h2 class="round-verdict">{verdict}</h2>
                </Keyed>
            </header>
            <About state />
            <StatusText status />
            <SevenSegmentDisplay value=move || state.displayed.get() />
            <Show when=move || layout() == Rules::Detective>
                <Witnesses state />
            </Show>
            <Show when=is_puzzle>
                <RoundNote round rules=state.rules() />
            </Show>
            <Show when=move || !is_over.get() || is_puzzle()>
                <Tries round>
                    <div class="places" aria-hidden="true">
                        {(0..places).map(|_| view! { <i /> }).collect_view()}
                    </div>
                </Tries>
            </Show>
            <Show when=move || !is_over.get() && !state.is_hard()>
                <RangeLeft round range />
            </Show>
            <Keyed value=move || is_over.get().then(|| round.get()) let:round>
                <Ending
                    round
                    api
                    on_new_game=move || state.new_game()
                    on_practice=move || state.practice()
                >
                    <NewGameButton on_press=move || state.new_game() />
                </Ending>
            </Keyed>
            <GuessForm
                range
                disabled=is_over
                can_send=move || round.read().is_some()
                on_guess=move |guess| state.guess(guess)
                text=state.typed
            />
        </main>
    }
}

#[component]
fn NoGame(dead_end: DeadEnd, mode: Mode) -> impl IntoView {
    let platform = use_services().platform;
    let (action, mode) = match dead_end.leads_to_today() {
        true => ("JOGAR O DE HOJE", mode.daily()),
        false => ("JOGAR OUTRO NÚMERO", Mode::PLAIN_NUMBER),
    };
    let go_on = move || platform.go_to(&mode.hash());
    view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action on_press=go_on /> }
}
