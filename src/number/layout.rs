//! What surrounds the game: the top bar, the title, the dialogs and the choice of range.

use leptos::prelude::*;
use rules::number::{Range, Round, Rules, Status, source_label};
use rules::settings::RANGE;
use rules::{AnyGame, Mode};

use crate::dialogs::Dialogs;
use crate::result::{DetectiveOffer, ResultScore};
use crate::services::use_services;
use crate::ui::{Keyed, Picker, Text, TopBar};

#[component]
pub fn Layout(
    round: Signal<Option<Round>>,
    range: RwSignal<Range>,
    status: RwSignal<Status>,
    children: Children,
) -> impl IntoView {
    let mode = Signal::derive(move || match round.get() {
        Some(round) => Mode::of_round(&round),
        None => Mode::Number(Rules::Plain, range.get()),
    });
    view! {
        <main class="number" data-phase=move || status.read().phase.to_string()>
            <TopBar mode />
            <header>
                <h1 class="title">"QUAL É O NÚMERO?"</h1>
            </header>
            <div class="context">
                <SourceBadge round />
                <Show when=move || round.get().is_some_and(|round| round.is_won())>
                    <DetectiveOffer />
                </Show>
            </div>
            {children()}
            <RoundScore round />
        </main>
        <Dialogs mode game=Signal::derive(move || round.get().map(AnyGame::Number)) />
    }
}

/// Shows the score once the round is over.
#[component]
pub fn RoundScore(#[prop(into)] round: Signal<Option<Round>>) -> impl IntoView {
    view! {
        <Keyed value=move || round.get().filter(Round::is_over) let:round>
            <p class="score">
                <ResultScore game=AnyGame::Number(round) />
            </p>
        </Keyed>
    }
}

/// Says so when the secret did not come from the API.
#[component]
pub fn SourceBadge(#[prop(into)] round: Signal<Option<Round>>) -> impl IntoView {
    let label = move || {
        round
            .get()
            .and_then(|round| source_label(&round))
            .unwrap_or_default()
    };
    view! {
        <span class="badge">
            <Text text=label />
        </span>
    }
}

/// The choice is also kept for the next visit.
#[component]
pub fn RangePicker(
    range: RwSignal<Range>,
    on_change: impl Fn(Range) + Copy + Send + 'static,
) -> impl IntoView {
    let store = use_services().store;
    let pick = move |chosen| {
        store.choose(RANGE, chosen);
        if chosen != range.get() {
            on_change(chosen);
        }
    };
    let options = Range::ALL.map(|range| (range, range.to_string())).into();
    view! { <Picker label="Intervalo" options chosen=move || range.get() on_pick=pick /> }
}
