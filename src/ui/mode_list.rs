use leptos::prelude::*;
use rules::mode::Mode;
use rules::page::Page;
use rules::panel::{Panel, Scene};

use crate::services::Services;

/// Every mode, by game. `current` is the one on screen.
#[component]
pub fn ModeList(services: Services, current: Option<Mode>) -> impl IntoView {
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
    let scene = Scene::empty(current.unwrap_or(Mode::DAILIES[1]));
    let extra = move |(label, panel): (&'static str, Panel)| {
        let scene = scene.clone();
        // This list closes first, so that the focus comes back to the page afterwards.
        let open = move |_| {
            let (scene, closed) = (scene.clone(), services.host.sleep(0));
            leptos::task::spawn_local(async move {
                closed.await;
                services.open_panel(panel, &scene);
            });
        };
        view! { <button class="quiet" data-closes on:click=open>{label}</button> }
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
