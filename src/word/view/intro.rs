use leptos::prelude::*;

use crate::word::state::use_word_state;

/// The goal and the three marks, over rows that a newcomer has not reached yet.
#[component]
pub fn Intro() -> impl IntoView {
    let state = use_word_state();
    let is_due = move || {
        state.is_newcomer.get() && state.game().is_some_and(|game| game.guesses().is_empty())
    };

    view! {
        <Show when=is_due>
            <section class="intro panel" aria-label="Como jogar">
                <p>
                    <b>{state.boards().goal()}</b>
                </p>
                <p>
                    <i class="correct" translate="no">
                        "A"
                    </i>
                    "está no lugar certo"
                </p>
                <p>
                    <i class="present" translate="no">
                        "B"
                    </i>
                    "está em outro lugar"
                </p>
                <p>
                    <i class="absent" translate="no">
                        "C"
                    </i>
                    "não está na palavra"
                </p>
            </section>
        </Show>
    }
}
