//! Bars. Each only illustrates text that stands beside it.

use leptos::prelude::*;
use rules::number::{Interval, NumbersLeft, Range};

/// The narrowest that a part is drawn, in hundredths of the bar, so that a small one still shows.
const SLIVER: u32 = 2;

/// `share` is from 0 to 1.
#[component]
pub fn Bar(share: f32) -> impl IntoView {
    let width = (share > 0.0).then(|| ((100.0 * share) as u32).max(SLIVER + 1));
    view! {
        <svg class="bar" aria-hidden="true">
            <rect width=format!("{}%", width.unwrap_or(0)) height="100%" />
        </svg>
    }
}

#[component]
pub fn NumberBar(left: NumbersLeft) -> impl IntoView {
    let percent = |count: u16| u32::from(count) * 100 / u32::from(left.range.max());
    let parts = |class: &'static str, intervals: &[Interval]| {
        let part = |interval: &Interval| {
            let start = percent(interval.low - Range::MIN).min(100 - SLIVER);
            let width = percent(interval.high).saturating_sub(start).max(SLIVER);
            view! { <rect class=class x=format!("{start}%") width=format!("{width}%") height="100%" /> }
        };
        intervals.iter().map(part).collect_view()
    };
    view! {
        <svg class="bar" aria-hidden="true">
            {parts("unlikely", &left.unlikely)}
            {parts("likely", &left.likely)}
        </svg>
    }
}
