use leptos::ev::KeyboardEvent;
use leptos::html::Button;
use leptos::prelude::*;
use rules::Mode;

use super::{aria, game_slug};

/// A tab for each of `games`. Any mode of a game chooses its tab.
#[component]
pub fn Tabs(
    games: Signal<Vec<Mode>>,
    chosen: Signal<Mode>,
    on_pick: impl Fn(Mode) + Copy + Send + 'static,
) -> impl IntoView {
    let is_chosen = move |game: Mode| game.game_name() == chosen.get().game_name();
    let reached_by_key = RwSignal::new(None);
    let follow_arrows = move |event: KeyboardEvent| {
        let mut games = games.get();
        match event.key().as_str() {
            "ArrowRight" => {}
            "ArrowLeft" => games.reverse(),
            _ => return,
        }
        let place = games.iter().position(|&game| is_chosen(game)).unwrap_or(0);
        if let Some(next) = games.into_iter().cycle().nth(place + 1) {
            on_pick(next);
            reached_by_key.set(Some(next));
        }
    };
    let tab = move |game: Mode| {
        let button = NodeRef::<Button>::new();
        Effect::new(move || {
            if let Some(button) = button.get().filter(|_| reached_by_key.get() == Some(game)) {
                _ = button.focus();
            }
        });
        view! {
            <button
                node_ref=button
                role="tab"
                data-game=game_slug(game)
                aria-selected=move || aria(is_chosen(game))
                on:click=move |_| on_pick(game)
            >
                {game.game_name()}
            </button>
        }
    };
    view! {
        <div class="tabs" role="tablist" aria-label="Jogo" on:keydown=follow_arrows>
            <For each=move || games.get() key=|game| *game children=tab />
        </div>
    }
}
