use leptos::prelude::*;
use rules::number::{Moment, Note};

use crate::number::state::NumberState;
use crate::ui::Keyed;

/// One place speaks all through a round of Mentiroso: the rule, the contradiction, the lie.
#[component]
pub fn LiarNote() -> impl IntoView {
    let state = expect_context::<NumberState>();
    let note = move || Some(state.round().map_or_else(Note::rule, |round| Note::of(&round)));

    view! {
        <div class="note" role="status">
            <Keyed value=note let:note>
                <div class:hero=note.moment == Moment::Clash>
                    <h2>{note.title}</h2>
                    <p>{note.text}</p>
                </div>
            </Keyed>
        </div>
    }
}
