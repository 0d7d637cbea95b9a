use leptos::prelude::*;
use rules::AnyGame;
use rules::word::Game;

use crate::dialogs::duel_panel;
use crate::ui::{Lazy, Loading};

/// For whoever picked the words: how their friends did, in place of a board that they have no use for.
#[component]
pub fn OwnPick(game: Game) -> impl IntoView {
    let game = StoredValue::new(AnyGame::Word(game));
    view! {
        <div class="sheet own-pick">
            <Lazy load=move || duel_panel(game) fallback=Loading />
        </div>
    }
}
