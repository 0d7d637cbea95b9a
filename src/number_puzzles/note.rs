use leptos::prelude::*;
use rules::number::{Note, Round};

use crate::ui::Text;

/// Shows Mentiroso's rule, then any contradiction among the hints, and in the end the lie.
#[component]
pub fn LiarNote(round: RwSignal<Option<Round>>) -> impl IntoView {
    let note = Memo::new(move |_| round.read().as_ref().map_or_else(Note::rule, Note::of));
    view! {
        <p class="note panel" class:hero=move || note.read().is_clash role="status">
            <b>
                <Text text=move || note.get().title />
            </b>
            " "
            <Text text=move || note.get().text />
        </p>
    }
}
