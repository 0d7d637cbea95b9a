use leptos::prelude::*;
use rules::word::{Mark, upper};

use super::place::TilePosition;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct TileFace {
    pub letter: Option<char>,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
    pub contradicts: bool,
}

/// One closure renders the whole cell, because one effect per attribute makes the page start more
/// slowly. A change keeps the element and rewrites its attributes.
#[component]
pub fn Tile(place: TilePosition, face: Memo<TileFace>) -> impl IntoView {
    // Tab stops once on each board, and the arrows go on from there.
    let tab_index = if (place.row, place.column) == (0, 0) {
        "0"
    } else {
        "-1"
    };

    move || {
        let TileFace {
            letter,
            mark,
            has_cursor,
            contradicts,
        } = face.get();
        let letter = String::from_iter(letter.map(upper));
        let said = mark
            .map(Mark::name)
            .or(contradicts.then_some("contraria uma pista"));
        let label = said.map(|said| format!("{letter}, {said}"));
        view! {
            <td
                id=place.id()
                data-mark=mark.map(|mark| mark.to_string())
                data-cursor=has_cursor
                data-contradicts=contradicts
                tabindex=mark.and(Some(tab_index))
                aria-label=label
            >
                {letter}
            </td>
        }
    }
}
