use leptos::prelude::*;
use rules::number::{Moment, Note, Round, Rules};

use crate::ui::Keyed;

/// One place speaks all through Mentiroso and Detetive: the rule, a contradiction, and how it ended.
#[component]
pub fn RoundNote(round: Signal<Option<Round>>, rules: Rules) -> impl IntoView {
    let note =
        move || Some(round.get().map_or_else(|| Note::rule(rules), |round| Note::of(&round)));

    view! {
        <div class="note" role="status">
            <Keyed value=note let:note>
                <div class:hero=note.moment
                    == Moment::Clash>
                    {(!note.title.is_empty()).then(|| view! { <h2>{note.title}</h2> })}
                    <p>{note.text}</p>
                </div>
            </Keyed>
        </div>
    }
}
