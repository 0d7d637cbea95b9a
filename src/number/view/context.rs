use leptos::prelude::*;
use rules::mode::Mode;
use rules::number::round::{Origin, Round, Source};
use rules::number::telling;

use crate::number::state::NumberState;
use crate::ui::{DayLine, follow_duel, live};

/// What kind of round this is, where it is not the ordinary one.
#[component]
pub fn Context(state: NumberState) -> impl IntoView {
    let services = state.services;
    follow_duel(services, move || Some((state.duel()?, state.scene(), state.round()?.score())));

    let lines = move || {
        let round = state.round()?;
        let day =
            round.day().map(|day| view! { <p><DayLine services mode=Mode::NumberDaily day /></p> });
        let rival = state.duel().and_then(|duel| {
            let theirs = round.as_played(&duel.rival.moves)?;
            Some(duel.score_to_beat(theirs.score(), &telling::score(&theirs)))
        });
        let rule =
            (round.is_liar() && !round.is_won()).then_some("Uma dica da partida pode ser falsa.");
        Some(view! {
            {day}
            <p>
                <span class="badge">{label(&round)}</span>
                {rival.map(|rival| view! { <b>{rival}</b> })}
                <span>{rule}</span>
            </p>
        })
    };
    view! { <div class="context">{live(lines)}</div> }
}

fn label(round: &Round) -> Option<&'static str> {
    match round.origin() {
        Origin::Drawn { source: Source::Practice, .. } => Some("Treino"),
        Origin::Drawn { source: Source::Device, .. } => Some("Sorteado no aparelho"),
        _ => None,
    }
}
