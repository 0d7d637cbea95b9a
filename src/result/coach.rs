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
    let has_figures = !game.is_given_up();
    let highlight = move || coach::highlight(&review.get()??, &services.speller(&game)?);
    let figures = move || coach::figures(&review.get()??);

    view! {
        <CoachPanel has_figures highlight=move || highlight().unwrap_or_default()>
            <ShowLet some=figures let:figures>
                <Figure name="Habilidade" value=figures.skill />
                <Figure name="Sorte" value=figures.luck />
            </ShowLet>
        </CoachPanel>
    }
}

/// With no content it only keeps the room, so that the result does not move when the coach speaks.
#[component]
pub fn CoachPanel(
    has_figures: bool,
    #[prop(optional, into)] highlight: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <p class="highlight" translate="no">
            {move || highlight.get()}
        </p>
        <ul class="figures coach panel" hidden=!has_figures>
            {children.map(|children| children())}
        </ul>
    }
}

#[component]
fn Figure(name: &'static str, value: usize) -> impl IntoView {
    view! { <li>{name} " " <b>{value.to_string()} <small>" de 99"</small></b></li> }
}
