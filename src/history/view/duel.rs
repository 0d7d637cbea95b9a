use leptos::prelude::*;
use rules::played::{Played, duel_in};

use super::link::DuelLink;
use super::tiles::GameBoards;
use crate::history::state::HistoryState;

/// Two games of one puzzle, side by side. `played` is the one on screen, and the link has the rest.
#[component]
pub fn DuelPanel(state: HistoryState, played: Played) -> impl IntoView {
    let duel = duel_in(&state.services.host.hash())?;
    let rival = played.as_played(&duel.rival)?;
    let own = duel.challenger.as_ref().map_or(Some(played.clone()), |it| played.as_played(it))?;
    let verdict = duel.verdict(own.score(), rival.score());
    let side = |(name, game): (&str, Played)| {
        view! {
            <section>
                <h3><bdi>{name.to_string()}</bdi></h3>
                <p>{game.score_text()}</p>
                <GameBoards state played=game />
            </section>
        }
    };
    let sides = duel.names().into_iter().zip([own, rival]).map(side).collect_view();
    let answer = duel.challenger.is_none().then(|| {
        view! { <DuelLink state played challenger=Some(duel.rival.clone()) /> }
    });

    Some(view! {
        <p class="headline">{verdict}</p>
        <div class="side-by-side">{sides}</div>
        {answer}
    })
}
