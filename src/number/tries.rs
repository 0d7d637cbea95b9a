use leptos::prelude::*;
use rules::number::{Round, Try, list_tries, tries_made};

use crate::ui::Text;

/// The tries so far, each with its hint, over a numbered slot for each that the game allows.
#[component]
pub fn Tries(
    #[prop(into)] round: Signal<Option<Round>>,
    #[prop(optional)] slots: usize,
) -> impl IntoView {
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
    view! {
        <li data-hint=item.hint.word() data-clash=item.clashes data-lie=item.is_lie>
            {format!("{} ", item.guess)}
            <small>{item.hint.word()}</small>
            <span class="spoken">{if item.is_lie { ", mentira" } else { "" }}</span>
        </li>
    }
}
