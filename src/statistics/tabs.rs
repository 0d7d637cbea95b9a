use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use rules::Mode;

use crate::platform::dom;
use crate::ui::{Emblem, Keyed, Picker, Text, aria, hue};

/// A tab for each game among `modes`, and below them a choice among that game's modes.
#[component]
pub fn Tabs(mode: RwSignal<Mode>, modes: Memo<Vec<Mode>>) -> impl IntoView {
    let games = move || {
        let mut games = modes.get();
        games.dedup_by_key(|mode| mode.game_name());
        games
    };
    let is_chosen = move |game: Mode| game.game_name() == mode.get().game_name();
    let kinds = move || {
        let kinds = modes.get().into_iter().filter(|&other| is_chosen(other));
        Some(Vec::from_iter(kinds.map(|kind| (kind, kind.name()))))
    };
    let follow_arrows = move |event: KeyboardEvent| {
        let mut games = games();
        match event.key().as_str() {
            "ArrowRight" => {}
            "ArrowLeft" => games.reverse(),
            _ => return,
        }
        if let Some(next) = games.into_iter().cycle().skip_while(|&game| !is_chosen(game)).nth(1) {
            mode.set(next);
            dom::focus(&format!("[role=tab][data-game={}]", hue(next)));
        }
    };

    view! {
        <div class="tabs" role="tablist" aria-label="Jogo" on:keydown=follow_arrows>
            <For each=games key=|game| *game let:game>
                <button
                    role="tab"
                    data-game=hue(game)
                    aria-label=game.game_name()
                    aria-selected=move || aria(is_chosen(game))
                    on:click=move |_| mode.set(game)
                >
                    <Emblem mode=game />
                    {game.short_game_name()}
                </button>
            </For>
        </div>
        <div class="split">
            <h2>
                <Text text=move || mode.get().game_name() />
            </h2>
            <Keyed value=kinds let:options>
                <Picker
                    label="Modo"
                    options
                    chosen=move || mode.get()
                    on_pick=move |kind| mode.set(kind)
                />
            </Keyed>
        </div>
    }
}
