//! Each game has an emblem and a hue.

use leptos::prelude::*;
use rules::Mode;
use rules::number::Rules;
use rules::word::Boards;

/// The value of `data-game`, by which the styles choose the hue, and a shape in a 20 x 20 box.
fn look(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Word(Boards::One, _) => ("one", "M4 4h12v12H4z"),
        Mode::Word(Boards::Two, _) => ("two", "M2 5h5v10H2zM13 5h5v10h-5z"),
        Mode::Word(Boards::Four, _) => {
            ("four", "M3 3h4v4H3zM13 3h4v4h-4zM3 13h4v4H3zM13 13h4v4h-4z")
        }
        _ if mode.rules() == Some(Rules::Liar) => ("liar", "M5 17V3L2 7h6L5 3M15 3v14l-3-4h6l-3 4"),
        _ if mode.rules() == Some(Rules::Detective) => {
            ("detective", "M8.2 2a6.2 6.2 0 1 0 .01 0M8.2 7.6a.6.6 0 1 0 .01 0M13.5 13.5l4 4")
        }
        _ => ("plain", "M6 2h8M6 10h8M6 18h8M6 2v16M14 2v16"),
    }
}

pub fn hue(mode: Mode) -> &'static str {
    look(mode).0
}

#[component]
pub fn Emblem(mode: Mode) -> impl IntoView {
    let (hue, shape) = look(mode);
    view! {
        <svg class="emblem" data-game=hue viewBox="0 0 20 20" aria-hidden="true">
            <path d=shape />
        </svg>
    }
}
