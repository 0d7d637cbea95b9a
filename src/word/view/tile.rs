use leptos::prelude::*;
use rules::word::letters::upper;
use rules::word::marks::Mark;
use rules::word::wording::mark_name;

use super::place::Place;
use crate::ui::mark_hook;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct TileFace {
    pub letter: Option<char>,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
    pub contradicts: bool,
}

#[component]
pub fn Tile(place: Place, face: Memo<TileFace>) -> impl IntoView {
    let letter = move || String::from_iter(face.get().letter.map(upper));
    let label = move || {
        let TileFace { mark, contradicts, .. } = face.get();
        let said = mark.map(mark_name).or(contradicts.then_some("contraria uma pista"))?;
        Some(format!("{}, {said}", letter()))
    };
    // Tab stops once on each board, and the arrows go on from there.
    let tab_index = if (place.row, place.column) == (0, 0) { "0" } else { "-1" };

    view! {
        <td
            id=place.id()
            data-mark=move || face.get().mark.map(mark_hook)
            data-cursor=move || face.get().has_cursor
            data-contradicts=move || face.get().contradicts
            tabindex=move || face.get().mark.and(Some(tab_index))
            aria-label=label
        >
            {letter}
        </td>
    }
}
