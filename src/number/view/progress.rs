use leptos::prelude::*;
use rules::number::narrowing::Left;
use rules::number::secret::Range;
use rules::text::counted;

use super::status_text::Arrow;
use crate::number::state::NumberState;
use crate::ui::{For, Keyed, NumberBar, Text};

/// The latest tries are all that there is room for.
const TRIES_SHOWN: usize = 12;

/// The numbers left, on a line, and the tries so far.
#[component]
pub fn Progress() -> impl IntoView {
    let state = expect_context::<NumberState>();
    let range = move || state.dealer.range();
    let hints = move || state.round().map(|round| round.hints()).unwrap_or_default();
    let left = move || state.round().map_or(Left::all(range()), |round| Left::in_round(&round));
    let count = move || match hints().len() {
        0 => String::new(),
        count => counted(count, "tentativa"),
    };
    let latest = move || {
        let hints = hints();
        let hidden = hints.len().saturating_sub(TRIES_SHOWN);
        hints.into_iter().enumerate().skip(hidden)
    };

    view! {
        <div class="progress">
            <div data-testid="range">
                <div class="number-line" data-min=Range::MIN.to_string() data-max=move || range().max().to_string()>
                    <Keyed value=move || Some((range(), left())) let((range, left))><NumberBar range left /></Keyed>
                </div>
                <p class="left"><Text text=move || left().main_line() /></p>
                <p><Text text=move || left().other_line() /></p>
            </div>
            <div class="tries">
                <p><Text text=count /></p>
                <ol>
                    <For each=latest key=|item| *item let((_, (guess, hint)))>
                        <li>{guess.to_string()} <Arrow hint /> <span class="spoken">{hint.text()}</span></li>
                    </For>
                </ol>
            </div>
        </div>
    }
}
