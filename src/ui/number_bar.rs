use leptos::prelude::*;
use rules::number::{Left, Range, Window};

/// The narrowest that a part is drawn, in hundredths of the bar, so that one number still shows.
const SLIVER: u32 = 2;

/// Parts of a range, drawn. It only illustrates text that stands beside it.
#[component]
pub fn NumberBar(range: Range, left: Left) -> impl IntoView {
    let percent = move |count: u16| u32::from(count) * 100 / u32::from(range.max());
    let part = move |class: &'static str, Window { low, high }| {
        let start = percent(low - Range::MIN).min(100 - SLIVER);
        let width = percent(high).saturating_sub(start).max(SLIVER);
        view! { <rect class=class x=format!("{start}%") width=format!("{width}%") height="100%" /> }
    };
    let parts = left
        .unlikely
        .into_iter()
        .map(|window| part("unlikely", window));
    let parts = parts.chain(left.likely.into_iter().map(|window| part("likely", window)));
    view! {
        <svg class="bar" aria-hidden="true">
            {parts.collect_view()}
        </svg>
    }
}
