use leptos::prelude::*;
use rules::number::{Left, Range, Round};

use crate::ui::{Keyed, NumberBar};

/// The numbers that the hints leave, on a bar and in words.
#[component]
pub fn RangeLeft(round: Signal<Option<Round>>, range: RwSignal<Range>) -> impl IntoView {
    let left = move || {
        Some(match round.get() {
            Some(round) => (round.range(), Left::in_round(&round)),
            None => (range.get(), Left::all(range.get())),
        })
    };
    view! {
        <Keyed value=left let((range, left))>
            <div class="range" data-testid="range">
                <div
                    class="number-line"
                    data-min=Range::MIN.to_string()
                    data-max=range.max().to_string()
                >
                    <NumberBar range left=left.clone() />
                </div>
                <p class="left">{left.main_line()}</p>
                <p>{left.other_line()}</p>
            </div>
        </Keyed>
    }
}
