use leptos::prelude::*;
use rules::number::{Round, Try, list_tries, tries_made};

use crate::ui::Text;

/// The tries so far, each with its hint, over a numbered slot for each that the game allows.
#[component]
pub fn Tries(round: Signal<Option<Round>>, #[prop(optional)] slots: usize) -> impl IntoView {
    let tries = move || round.read().as_ref().map(list_tries).unwrap_or_default();
    let count = move || round.read().as_ref().map(tries_made).unwrap_or_default();
    view! {
        <div class="tries">
            <div class="slots" aria-hidden="true">
                {(0..slots).map(|_| view! { <i /> }).collect_view()}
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
    let Try {
        guess,
        hint,
        clashes,
        is_lie,
        ..
    } = item;
    view! {
        <li data-hint=hint.word() data-clash=clashes data-lie=is_lie>
            {format!("{guess} ")}
            <small>{hint.word()}</small>
            <span class="spoken">{if is_lie { ", mentira" } else { "" }}</span>
        </li>
    }
}
