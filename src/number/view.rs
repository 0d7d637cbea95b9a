mod about;
mod ending;
mod guess_form;
mod liar;
mod new_game_button;
mod range_left;
mod seven_segment_display;
mod status_text;
mod tries;

use leptos::prelude::*;
use rules::links::link::DeadEnd;
use rules::links::number_route::NumberRoute;
use rules::mode::Mode;
use rules::number::reply::FetchError;
use rules::number::rules::Rules;
use rules::number::secret::Range;

use super::state::NumberState;
use crate::services::use_services;
use crate::ui::{Keyed, Obstacle, Picker, Show, TopBar};
use about::About;
use ending::Ending;
use guess_form::GuessForm;
use liar::LiarNote;
use new_game_button::NewGameButton;
use range_left::RangeLeft;
use seven_segment_display::SevenSegmentDisplay;
use status_text::StatusText;
use tries::Tries;

#[component]
pub fn NumberGame() -> impl IntoView {
    let state = expect_context::<NumberState>();
    let NumberState { secret, last_guess, status, fetch_error, dealer, .. } = state;

    let is_over = Memo::new(move |_| state.is_over());
    let dead_end = move || state.deal.read().dead_end();
    let is_playing = move || !is_over.get() && dead_end().is_none();
    let has_liar = move || {
        state.mode().rules() == Some(Rules::Liar) && (is_playing() || secret.get().is_some())
    };
    let scene = move || state.scene();

    view! {
        <main class="number" data-phase=move || status.read().phase.name() data-liar=has_liar>
            <TopBar scene />
            <header>
                <h1 class="title">"QUAL É O NÚMERO?"</h1>
            </header>
            <About scene />
            <StatusText status />
            <SevenSegmentDisplay value=move || fetch_error.get().map_or(last_guess.get(), FetchError::code) />
            <Show when=has_liar><LiarNote /></Show>
            <Show when=move || is_playing() || has_liar()><Tries /></Show>
            <Show when=move || is_playing() && !state.is_hard()><RangeLeft /></Show>
            <Show when=move || is_over.get()>
                <Ending>
                    <NewGameButton on_press=move || state.new_game() />
                </Ending>
            </Show>
            <Keyed value=dead_end let:dead_end>
                <NoGame dead_end />
            </Keyed>
            <GuessForm
                text=state.typed
                max=move || dealer.range().max()
                disabled=is_over
                can_send=move || secret.get().is_some()
                on_guess=move || state.send()
            />
            <Show when=move || *dealer.route.read() == NumberRoute::PLAIN>
                <Picker
                    label="Intervalo"
                    options=Range::ALL.map(|range| (range, range.to_string())).into()
                    chosen=move || dealer.range()
                    on_pick=move |range| state.change_range(range)
                />
            </Show>
        </main>
    }
}

#[component]
fn NoGame(dead_end: DeadEnd) -> impl IntoView {
    let platform = use_services().platform;
    let (action, mode) = match dead_end.leads_to_today() {
        true => ("IR PARA HOJE", Mode::NumberDaily),
        false => ("JOGAR OUTRO NÚMERO", Mode::PLAIN_NUMBER),
    };
    let go_on = move || platform.go_to(&mode.hash());
    view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action on_press=go_on /> }
}
