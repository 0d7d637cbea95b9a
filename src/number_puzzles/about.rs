use leptos::prelude::*;
use rules::AnyGame;

use super::state::PuzzleState;
use crate::number::SourceBadge;
use crate::ui::GameContext;

/// What kind of round this is.
#[component]
pub fn About(state: PuzzleState) -> impl IntoView {
    view! {
        <div class="context">
            <SourceBadge round=state.round.into() />
            <GameContext
                game=Signal::derive(move || state.round.get().map(AnyGame::Number))
                is_hard=Signal::derive(move || state.is_hard())
                is_from_link=state.route.read_value().duel().is_some()
            />
        </div>
    }
}
