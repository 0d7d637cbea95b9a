use leptos::prelude::*;
use rules::number::{Left, Range};

use crate::number::state::NumberState;
use crate::ui::{Keyed, NumberBar};

/// The numbers that the hints leave, on a bar and in words.
#[component]
pub fn RangeLeft() -> impl IntoView {
    let state = expect_context::<NumberState>();
    let left = move || {
        let range = state.dealer.range();
        Some((range, state.round().map_or(Left::all(range), |round| Left::in_round(&round))))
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
