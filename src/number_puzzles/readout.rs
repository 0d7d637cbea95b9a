//! The top of a puzzle: its name, the tries left, and the display with its hint.

use leptos::prelude::*;
use rules::number::{Round, Rules, round_verdict, tries_left};

use super::state::PuzzleState;
use crate::number::{RangeLeft, RoundScore, SevenSegmentDisplay, SourceBadge, StatusText};
use crate::ui::{Emblem, GameContext, Keyed, Text};

#[component]
pub fn Readout(state: PuzzleState) -> impl IntoView {
    let PuzzleState {
        round,
        game,
        rules,
        range,
        status,
        ..
    } = state;
    let is_over = move || status.read().is_over();
    let finished = move || round.get().filter(Round::is_over);
    let left = move || {
        round
            .get()
            .map_or(rules.limit(), |round| round.tries_left())
    };

    view! {
        <div class="readout">
            <header hidden=move || finished().is_some()>
                <p class="game-name">
                    <Emblem mode=state.mode.get_untracked() />
                    {rules.name()}
                </p>
                <p class="tries-left">
                    <Text text=move || left().map(tries_left).unwrap_or_default() />
                </p>
            </header>
            <div class="screen">
                <SevenSegmentDisplay value=move || status.read().displayed />
                <div class="hint">
                    <Keyed value=finished let:round>
                        <h2>{round_verdict(&round)}</h2>
                    </Keyed>
                    <StatusText status />
                    <RoundScore round />
                    <Show when=move || !is_over() && !state.is_hard()>
                        <RangeLeft round range />
                    </Show>
                    <p class="aside promise" hidden=move || is_over() || rules != Rules::Detective>
                        "O visor nunca mente"
                    </p>
                </div>
            </div>
            <p class="context">
                <SourceBadge round />
                <GameContext game is_hard=move || state.is_hard() />
            </p>
        </div>
    }
}
