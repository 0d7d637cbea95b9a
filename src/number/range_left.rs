use leptos::prelude::*;
use rules::number::{Left, Range, Round};

use crate::ui::{NumberBar, Text};

/// The numbers that the hints leave, on a bar and in words.
#[component]
pub fn RangeLeft(
    #[prop(into)] round: Signal<Option<Round>>,
    range: RwSignal<Range>,
) -> impl IntoView {
    let left = Memo::new(move |_| match round.get() {
        Some(round) => Left::after(&round, round.tries().len()),
        None => Left::all(range.get()),
    });

    view! {
        <div class="range" data-testid="range">
            <div
                class="number-line"
                data-min=Range::MIN.to_string()
                data-max=move || left.read().range.max().to_string()
            >
                {move || view! { <NumberBar left=left.get() /> }}
            </div>
            <p class="left">
                <Text text=move || left.read().main_line() />
            </p>
            <p>
                <Text text=move || left.read().other_line() />
            </p>
        </div>
    }
}
