use leptos::prelude::*;
use rules::number::{Round, Try, list_tries, tries_count};

use crate::ui::Text;

/// The tries so far, each with its hint. Its children are drawn beneath them.
#[component]
pub fn Tries(
    round: Signal<Option<Round>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let tries = move || round.read().as_ref().map(list_tries).unwrap_or_default();
    let count = move || round.read().as_ref().map(tries_count).unwrap_or_default();
    view! {
        <div class="tries">
            {children.map(|children| children())} <ol data-testid="tries" aria-label="Tentativas">
                <For each=tries key=|item| *item let:item>
                    <TryItem item />
                </For>
            </ol> <p>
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
