use leptos::prelude::*;

use super::SEGMENTS;

/// A number that the player earned, in the display's own digits. Dashes may stand for none yet.
#[component]
pub fn Led(text: String) -> impl IntoView {
    let digit = |digit: char| {
        let segment = |&(_, outline, lit_by): &(_, &'static str, &str)| {
            view! { <polygon points=outline class:lit=lit_by.contains(digit) /> }
        };
        view! {
            <svg viewBox="0 0 74 135" aria-hidden="true">
                {SEGMENTS.iter().map(segment).collect_view()}
            </svg>
        }
    };
    let digits = text.chars().map(digit).collect_view();
    view! {
        <span class="led">
            <span class="spoken">{text}</span>
            {digits}
        </span>
    }
}
