use leptos::prelude::*;
use rules::word::boards::Boards;

use crate::ui::live;
use crate::word::state::WordState;

/// The goal and the three marks, over rows that a newcomer has not reached yet.
#[component]
pub fn Intro(state: WordState) -> impl IntoView {
    live(move || {
        let game = state.game().filter(|game| game.guesses().is_empty() && state.is_newcomer())?;
        let words = match game.boards() {
            Boards::One => "a palavra".into(),
            boards => format!("as {} palavras", boards.count()),
        };
        let tries = game.boards().tries();
        Some(view! {
            <section class="intro" aria-label="Como se joga">
                <p><b>{format!("Descubra {words} de 5 letras em {tries} tentativas.")}</b></p>
                <p><i class="correct">"A"</i>"está no lugar certo"</p>
                <p><i class="present">"B"</i>"está em outro lugar"</p>
                <p><i class="absent">"C"</i>"não está na palavra"</p>
            </section>
        })
    })
}
