//! The seven-segment display.

use leptos::prelude::*;

/// Each segment's name, its outline in a 74 x 135 box, and the digits that light it.
const SEGMENTS: [(&str, &str, &str); 7] = [
    ("a", "1.2,0 72.8,0 55.8,17 18.2,17", "02356789"),
    ("b", "74,1.2 74,66.7 72.6,66.7 57,57.3 57,18.2", "01234789"),
    (
        "c",
        "74,133.8 74,68.3 72.6,68.3 57,77.7 57,116.8",
        "013456789",
    ),
    ("d", "1.2,135 72.8,135 55.8,118 18.2,118", "0235689"),
    ("e", "0,133.8 0,68.3 1.4,68.3 17,77.7 17,116.8", "0268"),
    ("f", "0,1.2 0,66.7 1.4,66.7 17,57.3 17,18.2", "045689"),
    (
        "g",
        "3.3,67.5 17.4,59 56.6,59 70.7,67.5 56.6,76 17.4,76",
        "2345689",
    ),
];

#[component]
pub fn SevenSegmentDisplay(
    value: impl Fn() -> u16 + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let digits = move || Vec::from_iter(value().to_string().char_indices());
    view! {
        <div
            class="display"
            data-testid="display"
            role="img"
            aria-label=move || format!("Visor: {}", value())
        >
            <For each=digits key=|place_and_digit| *place_and_digit let((_, digit))>
                <Digit digit />
            </For>
        </div>
    }
}

#[component]
fn Digit(digit: char) -> impl IntoView {
    let segments = SEGMENTS.iter().map(|&(name, outline, lit_by)| {
        view! { <polygon data-segment=name points=outline data-lit=lit_by.contains(digit) /> }
    });

    view! {
        <svg data-digit=digit.to_string() viewBox="0 0 74 135" aria-hidden="true">
            {segments.collect_view()}
        </svg>
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::Screen;

    fn display(value: u16) -> Screen {
        Screen::of(|| view! { <SevenSegmentDisplay value=move || value /> })
    }

    #[test]
    fn each_digit_lights_its_segments() {
        let lit = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg";
        for (digit, segments) in (0..).zip(lit.split(' ')) {
            let screen = display(digit);
            assert_eq!(
                screen.attrs("[data-digit] > *", "data-segment").concat(),
                "abcdefg"
            );
            assert_eq!(
                screen.attrs("[data-lit]", "data-segment").concat(),
                segments
            );
        }
    }

    #[test]
    fn it_has_no_leading_zero_and_is_named_for_its_number() {
        for value in [7, 40, 502] {
            let screen = display(value);
            assert_eq!(
                screen.attrs("[data-digit]", "data-digit").concat(),
                value.to_string()
            );
            assert_eq!(
                screen.attrs("[role=img]", "aria-label"),
                [format!("Visor: {value}")]
            );
        }
    }
}
