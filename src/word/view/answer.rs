use leptos::prelude::*;
use rules::word::{Word, meaning};

use crate::ui::Keyed;
use crate::word::state::use_word_state;

/// A finished board's word, which leads to the dictionary, and its meaning.
#[component]
pub fn Answer(word: Word, is_missed: bool) -> impl IntoView {
    let state = use_word_state();
    let speller = state.speller()?;
    let shown = speller.in_capitals(word);
    let label = format!("Dicionário: {shown}");
    let entry = format!(
        "https://pt.wiktionary.org/wiki/{}",
        String::from_iter(speller.spell(word))
    );
    let meaning = move || meaning(state.services.meanings()?, word, &speller).map(String::from);

    Some(view! {
        <p class="answer" data-missed=is_missed>
            <a href=entry target="_blank" rel="noreferrer" translate="no" aria-label=label>
                {shown}
            </a>
            " "
            <Keyed value=meaning let:meaning>
                <span data-testid="meaning">{meaning}</span>
            </Keyed>
        </p>
    })
}
