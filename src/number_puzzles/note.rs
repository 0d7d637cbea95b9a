use leptos::prelude::*;
use rules::number::{Note, Round};

use crate::ui::Keyed;

/// Shows Mentiroso's rule, then any contradiction among the hints, and in the end the lie.
#[component]
pub fn LiarNote(round: Signal<Option<Round>>) -> impl IntoView {
    let note = move || {
        Some(
            round
                .get()
                .map_or_else(Note::rule, |round| Note::of(&round)),
        )
    };
    view! {
        <div role="status">
            <Keyed value=note let:note>
                <p class="note panel" class:hero=note.is_clash>
                    <b>{note.title}</b>
                    " "
                    <span>{note.text}</span>
                </p>
            </Keyed>
        </div>
    }
}
