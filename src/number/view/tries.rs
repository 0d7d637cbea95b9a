use leptos::prelude::*;
use rules::number::{Try, list_tries, tries_count};

use crate::number::state::NumberState;
use crate::ui::Text;

/// The tries so far, each with its hint, over a place for each that the rules allow.
#[component]
pub fn Tries(places: usize) -> impl IntoView {
    let state = expect_context::<NumberState>();
    let tries = move || state.round().as_ref().map(list_tries).unwrap_or_default();
    let places = (0..places).map(|_| view! { <i /> }).collect_view();
    let count = move || state.round().as_ref().map(tries_count).unwrap_or_default();

    view! {
        <div class="tries">
            <div class="places" aria-hidden="true">
                {places}
            </div>
            <ol data-testid="tries" aria-label="Tentativas">
                <For each=tries key=|item| *item let:item>
                    <TryItem item />
                </For>
            </ol>
            <p>
                <Text text=count />
            </p>
        </div>
    }
}

#[component]
fn TryItem(item: Try) -> impl IntoView {
    let Try { guess, hint, clashes, is_lie, .. } = item;
    view! {
        <li data-hint=hint.word() data-clash=clashes data-lie=is_lie>
            {format!("{guess} ")}
            <small>{hint.word()}</small>
            <span class="spoken">{if is_lie { ", mentira" } else { "" }}</span>
        </li>
    }
}
