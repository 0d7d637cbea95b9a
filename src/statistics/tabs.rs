use leptos::prelude::*;
use rules::Mode;

use crate::ui::{Keyed, Picker, Tabs};

/// A tab for each game among `modes`, and below them a choice among that game's modes.
#[component]
pub fn ModeTabs(mode: RwSignal<Mode>, modes: Memo<Vec<Mode>>) -> impl IntoView {
    let games = Signal::derive(move || {
        let mut games = modes.get();
        games.dedup_by_key(|mode| mode.game_name());
        games
    });
    let kinds = move || {
        let kinds = modes
            .get()
            .into_iter()
            .filter(|other| other.game_name() == mode.get().game_name());
        Some(Vec::from_iter(kinds.map(|kind| (kind, kind.name()))))
    };
    view! {
        <Tabs games chosen=mode.into() on_pick=move |game| mode.set(game) />
        <Keyed value=kinds let:options>
            <Picker
                label="Modo"
                options
                chosen=move || mode.get()
                on_pick=move |kind| mode.set(kind)
            />
        </Keyed>
    }
}
