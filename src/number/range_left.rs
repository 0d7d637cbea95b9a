use leptos::prelude::*;
use rules::number::{NumbersLeft, Range, Round};

use crate::ui::{Keyed, NumberBar};

/// The numbers that the hints leave, on a bar and in words.
#[component]
pub fn RangeLeft(
    #[prop(into)] round: Signal<Option<Round>>,
    range: RwSignal<Range>,
) -> impl IntoView {
    let left = move || match round.get() {
        Some(round) => NumbersLeft::after(&round, round.tries().len()),
        None => NumbersLeft::all(range.get()),
    };

    view! {
        <Keyed value=move || Some(left()) let:left>
            <div class="range" data-testid="range">
                <div
                    class="number-line"
                    data-min=Range::MIN.to_string()
                    data-max=left.range.max().to_string()
                >
                    <NumberBar left=left.clone() />
                </div>
                <p class="left">{left.main_line()}</p>
                <p>{left.other_line()}</p>
            </div>
        </Keyed>
    }
}
