//! The top of a puzzle: its name, the tries left, and the display with its hint.

use leptos::prelude::*;
use rules::AnyGame;
use rules::number::{Range, Round, Rules, round_verdict, tries_left};

use super::state::PuzzleState;
use crate::number::{RangeLeft, SevenSegmentDisplay, SourceBadge, StatusText};
use crate::result::ResultScore;
use crate::ui::{Emblem, GameContext, Keyed, Text};

#[component]
pub fn Readout(state: PuzzleState, range: RwSignal<Range>) -> impl IntoView {
    let round: Signal<Option<Round>> = state.round.into();
    let is_over = move || state.status.read().is_over();
    let finished = move || round.get().filter(Round::is_over);
    let left = move || {
        round
            .get()
            .map_or(state.rules().limit(), |round| round.tries_left())
    };
    view! {
        <div class="readout">
            <header hidden=move || finished().is_some()>
                <p class="game-name">
                    <Emblem mode=state.route.read_value().mode() />
                    {state.rules().name()}
                </p>
                <p class="tries-left">
                    <Text text=move || left().map(tries_left).unwrap_or_default() />
                </p>
            </header>
            <div class="screen">
                <SevenSegmentDisplay value=move || state.displayed.get() />
                <div class="hint">
                    <Keyed value=finished let:round>
                        <h2>{round_verdict(&round)}</h2>
                    </Keyed>
                    <StatusText status=state.status />
                    <Keyed value=finished let:round>
                        <p class="aside score">
                            <ResultScore game=AnyGame::Number(round) />
                        </p>
                    </Keyed>
                    <Show when=move || !is_over() && !state.is_hard()>
                        <RangeLeft round range />
                    </Show>
                    <p
                        class="aside promise"
                        hidden=move || is_over() || state.rules() != Rules::Detective
                    >
                        "O visor nunca mente"
                    </p>
                </div>
            </div>
            <p class="context">
                <SourceBadge round />
                <GameContext
                    game=Signal::derive(move || round.get().map(AnyGame::Number))
                    is_hard=Signal::derive(move || state.is_hard())
                    is_from_link=state.route.read_value().duel().is_some()
                />
            </p>
        </div>
    }
}
