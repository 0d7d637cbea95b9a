use leptos::prelude::*;

use crate::word::letters::upper;
use crate::word::lexicon::Lexicon;
use crate::word::marks::{Mark, Row};
use crate::word::telling::mark_name;

/// The value of `data-mark`.
pub fn mark_hook(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
    }
}

/// A small played row, for use in running text.
#[component]
pub fn MiniRow(row: Row, lexicon: &'static Lexicon) -> impl IntoView {
    let letters = lexicon.spell(row.guess).map(upper);
    let named = row.tiles().map(|(letter, mark)| format!("{letter} {}", mark_name(mark)));
    let tile = |(letter, mark): (char, Mark)| {
        view! { <span data-mark=mark_hook(mark)>{letter.to_string()}</span> }
    };

    view! {
        <span class="mini-row" role="img" aria-label=Vec::from_iter(named).join(", ")>
            {letters.into_iter().zip(row.marks).map(tile).collect_view()}
        </span>
    }
}
