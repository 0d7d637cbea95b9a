use leptos::prelude::*;
use rules::mode::Mode;
use rules::number::{record, wording};
use rules::page::message::Scene;

use crate::number::state::NumberState;
use crate::services::use_services;
use crate::ui::{DayLine, DuelLine, Keyed, Text};

/// What kind of round this is, where it is not the ordinary one.
#[component]
pub fn About(scene: Callback<(), Scene>) -> impl IntoView {
    let (state, store) = (expect_context::<NumberState>(), use_services().store);
    let label = move || state.round().as_ref().and_then(wording::label).unwrap_or_default();
    let reminder = move || {
        let round = state.round().filter(|round| !round.is_won());
        round.and_then(|round| round.rules().reminder()).unwrap_or_default()
    };
    let duel = move || {
        let round = state.round()?;
        let rivals = store.rivals(&record::id(&round));
        let games = rivals.0.iter().filter_map(|entry| round.as_played(&entry.moves));
        let games = Vec::from_iter(games.map(|game| (game.score(), wording::score(&game))));
        let link = state.dealer.route.read().duel().cloned();
        Some((rivals.score_to_beat(&games)?, round.is_won(), link))
    };

    view! {
        <div class="context">
            <Keyed value=move || state.round()?.day() let:day>
                <p><DayLine mode=Mode::NumberDaily day /></p>
            </Keyed>
            <p>
                <span class="badge"><Text text=label /></span>
                <Keyed value=duel let((to_beat, is_over, link))>
                    <DuelLine to_beat is_over is_from_link=link.is_some() scene />
                </Keyed>
                <Text text=reminder />
            </p>
        </div>
    }
}
