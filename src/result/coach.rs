use leptos::prelude::*;
use rules::word::{Game, coach};

use crate::review::review_of;
use crate::services::use_services;

/// Time for a game's last move to be painted.
const AFTER_MOVE_MILLIS: u32 = 250;

#[component]
pub fn CoachLines(game: Game) -> impl IntoView {
    let services = use_services();
    let review = review_of(game.clone(), AFTER_MOVE_MILLIS);
    let has_no_figures = game.is_given_up();
    let highlight = move || coach::highlight(&review.get()??, &services.speller(&game)?);
    let figures = move || coach::figures(&review.get()??);

    view! {
        <p class="highlight" translate="no">
            {highlight}
        </p>
        <ul class="figures coach panel" hidden=has_no_figures>
            <ShowLet some=figures let:figures>
                <Figure name="Habilidade" value=figures.skill />
                <Figure name="Sorte" value=figures.luck />
            </ShowLet>
        </ul>
    }
}

#[component]
fn Figure(name: &'static str, value: usize) -> impl IntoView {
    view! { <li>{name} " " <b>{value.to_string()} <small>" de 99"</small></b></li> }
}
