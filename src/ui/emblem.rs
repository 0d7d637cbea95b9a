//! Each game has an emblem and a hue.

use leptos::prelude::*;
use rules::Mode;
use rules::number::Rules;
use rules::word::Boards;

/// The value of `data-game`, by which the styles choose the hue. It also names the emblem.
pub fn game_slug(mode: Mode) -> &'static str {
    match mode {
        Mode::Word(Boards::One, _) => "one",
        Mode::Word(Boards::Two, _) => "two",
        Mode::Word(Boards::Four, _) => "four",
        _ => mode.rules().unwrap_or(Rules::Plain).slug(),
    }
}

/// `assets/emblems.html` has the drawings.
#[component]
pub fn Emblem(mode: Mode) -> impl IntoView {
    view! {
        <svg class="emblem" data-game=game_slug(mode) aria-hidden="true">
            <use_ href=format!("#{}", game_slug(mode)) />
        </svg>
    }
}
