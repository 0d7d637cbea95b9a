use leptos::prelude::*;
use rules::word::Boards;

use crate::ui::Text;
use crate::word::state::use_word_state;

/// The goal and the three marks, over rows that a newcomer has not reached yet.
#[component]
pub fn Intro() -> impl IntoView {
    let state = use_word_state();
    let is_due = move || {
        state.is_newcomer.get() && state.game().is_some_and(|game| game.guesses().is_empty())
    };
    let goal = move || {
        let words = match state.boards() {
            Boards::One => "a palavra".into(),
            boards => format!("as {} palavras", boards.count()),
        };
        format!("Descubra {words} de 5 letras em {} tentativas.", state.boards().tries())
    };

    view! {
        <Show when=is_due>
            <section class="intro" aria-label="Como se joga">
                <p><b><Text text=goal /></b></p>
                <p><i class="correct" translate="no">"A"</i>"está no lugar certo"</p>
                <p><i class="present" translate="no">"B"</i>"está em outro lugar"</p>
                <p><i class="absent" translate="no">"C"</i>"não está na palavra"</p>
            </section>
        </Show>
    }
}
