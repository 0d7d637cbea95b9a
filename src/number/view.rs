mod about;
mod ending;
mod guess_form;
mod new_game_button;
mod note;
mod range_left;
mod seven_segment_display;
mod status_text;
mod tries;
mod witnesses;

use leptos::prelude::*;
use rules::links::NumberRoute;
use rules::number::{FetchError, Range, Rules, round_verdict};
use rules::{AnyGame, DeadEnd, Mode};

use super::state::NumberState;
use crate::dialogs::{Dialogs, LiveGame};
use crate::services::use_services;
use crate::ui::{DuelInvitation, Keyed, Obstacle, Picker, TopBar};
use about::About;
use ending::Ending;
use guess_form::GuessForm;
use new_game_button::NewGameButton;
use note::RoundNote;
use range_left::RangeLeft;
use seven_segment_display::SevenSegmentDisplay;
use status_text::StatusText;
use tries::Tries;
use witnesses::Witnesses;

#[component]
pub fn NumberPage() -> impl IntoView {
    view! { <NumberGame state=NumberState::new(use_services()) /> }
}

#[component]
pub fn NumberGame(state: NumberState) -> impl IntoView {
    provide_context(state);
    let NumberState { secret, last_guess, status, fetch_error, dealer, .. } = state;

    let mode = Memo::new(move |_| state.mode());
    let is_over = Memo::new(move |_| state.is_over());
    let dead_end = move || state.deal.read().dead_end();
    let is_playing = move || !is_over.get() && dead_end().is_none();
    let rules = mode.get().rules().unwrap_or(Rules::Plain);
    // With no round to come, every game shows the plain page's error.
    let layout =
        Memo::new(
            move |_| if is_playing() || secret.get().is_some() { rules } else { Rules::Plain },
        );
    let is_puzzle = move || layout.get() != Rules::Plain;
    let verdict = move || {
        state
            .round()
            .filter(|round| is_puzzle() && round.is_over())
            .map(|round| round_verdict(&round))
    };
    let live = LiveGame {
        mode: Signal::derive(move || Some(mode.get())),
        game: Signal::derive(move || state.round().map(AnyGame::Number)),
        leave_hard_mode: Callback::new(move |()| state.leave_hard_mode()),
        give_up: None,
    };

    view! {
        <Show when=is_playing>
            <DuelInvitation duel=dealer.route.read_value().duel().cloned() />
        </Show>
        <main
            class="number"
            data-phase=move || status.read().phase.name()
            data-rules=move || layout.get().slug()
            data-puzzle=is_puzzle
        >
            <TopBar mode />
            <header>
                <h1 class="title">"QUAL É O NÚMERO?"</h1>
                <Keyed value=verdict let:verdict>
                    <h2 class="round-verdict">{verdict}</h2>
                </Keyed>
            </header>
            <About />
            <StatusText status />
            <SevenSegmentDisplay value=move || {
                fetch_error.get().map_or(last_guess.get(), FetchError::code)
            } />
            <Show when=move || layout.get() == Rules::Detective>
                <Witnesses />
            </Show>
            <Show when=is_puzzle>
                <RoundNote rules />
            </Show>
            <Show when=move || is_playing() || is_puzzle()>
                <Tries places=rules.limit().unwrap_or(0) />
            </Show>
            <Show when=move || is_playing() && !state.is_hard()>
                <RangeLeft />
            </Show>
            <Show when=move || is_over.get()>
                <Ending>
                    <NewGameButton on_press=move || state.new_game() />
                </Ending>
            </Show>
            <Keyed value=dead_end let:dead_end>
                <NoGame dead_end mode=mode.get() />
            </Keyed>
            <GuessForm
                text=state.typed
                max=move || dealer.range().max()
                disabled=is_over
                can_send=move || secret.get().is_some()
                on_guess=move || state.send()
            />
            <Show when=move || *dealer.route.read_value() == NumberRoute::PLAIN>
                <Picker
                    label="Intervalo"
                    options=Range::ALL.map(|range| (range, range.to_string())).into()
                    chosen=move || dealer.range()
                    on_pick=move |range| state.change_range(range)
                />
            </Show>
        </main>
        <Dialogs live />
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
