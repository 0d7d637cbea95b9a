use leptos::prelude::*;
use rules::Kind;
use rules::links::NumberRoute;
use rules::number::{Phase, Range, Round, Rules};
use rules::{AnyGame, DeadEnd, Mode, Standing};

use super::note::LiarNote;
use super::readout::Readout;
use super::state::PuzzleState;
use super::witnesses::Witnesses;
use crate::dialogs::{Dialogs, OwnPick};
use crate::number::{Ending, GuessForm, NewGameButton, Tries};
use crate::review::Deduction;
use crate::services::use_services;
use crate::ui::hue;
use crate::ui::{DuelInvitation, Keyed, Obstacle, TopBar};

#[component]
pub fn PuzzlePage() -> impl IntoView {
    let state = PuzzleState::new(use_services());
    let mode = Signal::derive(move || state.mode());
    let game = Signal::derive(move || state.round.get().map(AnyGame::Number));
    let is_own_pick = move || {
        state
            .round
            .get()
            .is_some_and(|round| round.score().standing == Standing::Picked)
    };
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
            <Puzzle state />
        </Show>
        <Dialogs mode game />
    }
}

#[component]
fn Puzzle(state: PuzzleState) -> impl IntoView {
    let PuzzleState { status, api, .. } = state;
    let round: Signal<Option<Round>> = state.round.into();
    let mode = state.route.read_value().mode();
    let range = RwSignal::new(match *state.route.read_value() {
        NumberRoute::Challenge(challenge, _) => challenge.secret.range(),
        _ => Range::CLASSIC,
    });
    let is_over = Memo::new(move |_| status.read().is_over());
    let is_playing = move |rules| state.rules() == rules && status.read().phase != Phase::Failed;
    let solved_case = move || round.get().filter(Round::is_over)?.secret().case();
    let new_game_class = move || match status.read().phase {
        Phase::Failed => "secondary",
        _ if mode.kind() == Kind::Free => "primary",
        _ => "quiet",
    };

    view! {
        <Show when=move || !is_over.get()>
            <DuelInvitation duel=state.route.read_value().duel().cloned() />
        </Show>
        <main
            class="puzzle"
            data-game=hue(mode)
            data-phase=move || status.read().phase.name()
            data-over=move || round.get().is_some_and(|round| round.is_over())
        >
            <TopBar mode=Signal::derive(move || state.mode()) />
            <div class="column">
                <h1 class="spoken">"Qual é o número?"</h1>
                <Readout state range />
                <Show when=move || is_playing(Rules::Detective)>
                    <Witnesses state />
                </Show>
                <Show when=move || is_playing(Rules::Liar)>
                    <LiarNote round />
                </Show>
                <Keyed value=solved_case let:case>
                    <Deduction case />
                </Keyed>
                <Tries round slots=state.rules().limit().unwrap_or(0) />
                <Keyed value=move || is_over.get().then(|| round.get()) let:round>
                    <Ending
                        round
                        api
                        on_new_game=move || state.new_game()
                        on_practice=move || state.practice()
                    >
                        <NewGameButton class=new_game_class() on_press=move || state.new_game() />
                    </Ending>
                </Keyed>
                <GuessForm
                    range
                    disabled=is_over
                    can_send=move || round.read().is_some()
                    on_guess=move |guess| state.guess(guess)
                    text=state.typed
                />
            </div>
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
    let go_on = move || platform.page().go_to(&mode.hash());
    view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action on_press=go_on /> }
}
