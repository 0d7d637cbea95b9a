use leptos::prelude::*;
use rules::number::{Rules, source_label};
use rules::{AnyGame, Day, Mode, number};

use crate::number::state::NumberState;
use crate::services::{Services, use_services};
use crate::ui::{DayLine, DuelLine, Icon, Keyed, Text, icon};

/// What kind of round this is, where it is not the ordinary one.
#[component]
pub fn About() -> impl IntoView {
    let (state, Services { store, today, .. }) = (expect_context::<NumberState>(), use_services());
    let label = move || state.round().as_ref().and_then(source_label).unwrap_or_default();
    let hard = move || if state.is_hard() { "difícil" } else { "" };
    let duel = move || {
        let game = AnyGame::Number(state.round()?);
        let to_beat = game.score_to_beat(&store.rivals(&game.id()))?;
        Some((to_beat, state.is_over(), state.dealer.route.read_value().duel().cloned()))
    };

    let detective = Mode::NumberDaily(Rules::Detective);
    let offers_daily = move || {
        let is_plain_win = state.round().is_some_and(|round| {
            round.is_won() && round.rules() == Rules::Plain && round.source().is_some()
        });
        let is_done = || {
            state
                .dealer
                .saves()
                .find(&number::daily_id(Rules::Detective, today.get()))
                .is_some_and(|round| round.is_over())
        };
        is_plain_win && today.get() >= Day::FIRST && !is_done()
    };

    view! {
        <div class="context">
            <span class="badge">
                <Text text=label />
            </span>
            <span class="badge">
                <Text text=hard />
            </span>
            <Keyed value=duel let((to_beat, is_over, link))>
                <DuelLine to_beat is_over is_from_link=link.is_some() />
            </Keyed>
            <Keyed value=move || Some((state.round()?.day()?, today.get())) let((day, today))>
                <DayLine mode=state.mode() day today />
            </Keyed>
            <Show when=offers_daily>
                <a class="to-this-day" href=detective.hash()>
                    "Que tal o Detetive de hoje?"
                    <Icon path=icon::NEXT />
                </a>
            </Show>
        </div>
    }
}
