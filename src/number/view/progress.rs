use leptos::prelude::*;
use rules::number::narrowing::{describe, windows};
use rules::number::round::Round;
use rules::number::secret::{Hint, Range};
use rules::text::counted;

use super::status::arrow;
use crate::ui::NumberBar;

/// The latest tries are all that there is room for.
const TRIES_SHOWN: usize = 12;

/// The numbers left, on a line, and the tries so far.
#[component]
pub fn Progress(range: Range, round: Option<Round>) -> impl IntoView {
    let hints = round.as_ref().map(Round::hints).unwrap_or_default();
    let likely = windows(range, &hints, 0);
    let is_liar = round.is_some_and(|round| round.is_liar());
    let unlikely = if is_liar { windows(range, &hints, 1) } else { Vec::new() };
    let (left, other) = match (&likely[..], &unlikely[..]) {
        (_, []) => (describe(&likely), String::new()),
        ([], _) => (describe(&unlikely), "Uma dica já mentiu: as próximas são verdadeiras.".into()),
        _ => (describe(&likely), format!("Se uma dica mentiu: {}", describe(&unlikely))),
    };

    let item = |&(guess, hint): &(u16, Hint)| {
        view! { <li>{guess.to_string()} {arrow(hint)} <span class="spoken">{hint.text()}</span></li> }
    };
    let tries = (!hints.is_empty()).then(|| {
        let shown = &hints[hints.len().saturating_sub(TRIES_SHOWN)..];
        view! {
            <p>{counted(hints.len(), "tentativa")}</p>
            <ol>{shown.iter().map(item).collect_view()}</ol>
        }
    });

    view! {
        <div class="progress">
            <div data-testid="range">
                <div class="number-line" data-min=Range::MIN.to_string() data-max=range.max().to_string()>
                    <NumberBar range likely unlikely />
                </div>
                <p class="left">{left}</p>
                <p>{other}</p>
            </div>
            <div class="tries">{tries}</div>
        </div>
    }
}
