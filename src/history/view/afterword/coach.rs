use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::word::coach::boast;
use rules::word::coach::remarks;

use super::fill::Fill;
use crate::history::state::{AFTER_MOVE_MILLIS, use_history};
use crate::history::view::led::Led;
use crate::ui::{Keyed, Text};

/// What was particular to a word game, and its skill and luck.
#[component]
pub fn CoachLines(game: AnyGame) -> impl IntoView {
    let (state, mode) = (use_history(), game.mode());
    let AnyGame::Word(game) = game else { return None };
    let review = state.review_of(game.clone(), AFTER_MOVE_MILLIS);
    let highlight = move || remarks::highlight(&review.get()??, &state.speller(&game)?);
    let figures = move || boast::figures(&review.get()??);

    Some(view! {
        <Fill mode name="highlight">
            <p class="highlight" translate="no"><Text text=move || highlight().unwrap_or_default() /></p>
        </Fill>
        <Fill mode name="figures">
            <Keyed value=figures let:figures>
                <div class="coach">
                    <Figure name="Habilidade" value=figures.skill />
                    <Figure name="Sorte" value=figures.luck />
                </div>
            </Keyed>
        </Fill>
    })
}

#[component]
fn Figure(name: &'static str, value: usize) -> impl IntoView {
    view! { <p><b>{name}</b> " " <Led text=value.to_string() /> " " <small>"de 99"</small></p> }
}
