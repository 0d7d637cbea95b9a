use leptos::prelude::*;
use rules::links::routes::Place;
use rules::mode::Mode;
use rules::page::message::{Panel, Scene};

use crate::history::state::use_history;

/// Every mode, by game. `over` is the mode on screen.
#[component]
pub fn ModeList(over: Mode) -> impl IntoView {
    let state = use_history();
    let current = state.services.page.get_untracked().is_game().then_some(over);
    let link = move |mode: Mode| {
        let is_current = current.is_some_and(|current| current.is_reached_by(mode));
        let name = mode.kind().name();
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
    let game = move |modes: Vec<Mode>| {
        view! {
            <div class="game">
                <h3>{modes[0].game_name()}</h3>
                {modes.into_iter().map(link).collect_view()}
            </div>
        }
    };
    let extra = move |(label, panel): (&'static str, Panel)| {
        let open = move |_| state.panel.set(Some((panel, Scene::empty(over))));
        view! { <button class="quiet" on:click=open>{label}</button> }
    };
    view! {
        {Mode::listed().into_iter().map(game).collect_view()}
        <div class="actions">
            {[("Criar desafio", Panel::Challenge), ("Calendário", Panel::Calendar)]
                .into_iter()
                .map(extra)
                .collect_view()}
            <a class="button quiet" href=Place::History.hash()>"Histórico"</a>
        </div>
    }
}
