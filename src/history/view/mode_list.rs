use leptos::prelude::*;
use rules::mode::Mode;
use rules::page::Page;
use rules::panel::{Panel, Scene};

use crate::history::state::HistoryState;

/// Every mode, by game. `scene` is what the list opened over.
#[component]
pub fn ModeList(state: HistoryState, scene: Scene) -> impl IntoView {
    let current = state.services.page().is_game().then_some(scene.mode);
    let link = move |mode: Mode| {
        let is_current = current.is_some_and(|current| current.is_reached_by(mode));
        let name = mode.name_in_list();
        view! {
            <a
                class="button"
                href=mode.hash()
                aria-label=format!("{}: {name}", mode.game_name())
                aria-current=is_current.then_some("true")
            >
                {name}
            </a>
        }
    };
    let game = move |modes: &'static [Mode]| {
        view! {
            <div class="game">
                <h3>{modes[0].game_name()}</h3>
                {modes.iter().copied().map(link).collect_view()}
            </div>
        }
    };
    let extra = move |(label, panel): (&'static str, Panel)| {
        let open = move |_| state.panel.set(Some((panel, Scene::empty(scene.mode))));
        view! { <button class="quiet" on:click=open>{label}</button> }
    };
    view! {
        {Mode::LISTED.into_iter().map(game).collect_view()}
        <div class="actions">
            {[("Criar desafio", Panel::Challenge), ("Calendário", Panel::Calendar)]
                .into_iter()
                .map(extra)
                .collect_view()}
            <a class="button quiet" href=Page::HISTORY_HASH>"Histórico"</a>
        </div>
    }
}
