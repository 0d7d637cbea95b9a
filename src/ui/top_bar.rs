use leptos::prelude::*;
use rules::links::routes::Place;
use rules::mode::Mode;
use rules::page::message::{Panel, Scene};

use super::{Icon, Text, icon, keep_focus};
use crate::services::use_services;

const TOOLS: [(&str, &str, Panel); 3] = [
    (icon::HELP, "Como jogar", Panel::Help),
    (icon::CHART, "Estatísticas", Panel::Statistics),
    (icon::SLIDERS, "Ajustes", Panel::Settings),
];

/// The same on every screen.
#[component]
pub fn TopBar(scene: impl Fn() -> Scene + Copy + Send + Sync + 'static) -> impl IntoView {
    let services = use_services();
    let mode = move || services.page.get().is_game().then(|| scene().mode);
    let open = move |panel| move |_| services.open_panel(panel, scene());
    let tool = move |(path, label, panel): (&'static str, &'static str, Panel)| {
        view! {
            <button class="tool" aria-label=label title=label aria-haspopup="dialog" on:click=open(panel)>
                <Icon path />
            </button>
        }
    };

    view! {
        <nav class="top-bar" aria-label="Palpite" on:mousedown=keep_focus>
            <a class="to-today" href=Place::Today.hash()>"Hoje"</a>
            // `assets/modes.js` opens the list.
            <button class="mode" aria-haspopup="dialog" data-hash=move || mode().map(Mode::hash)>
                <span>
                    <b><Text text=move || mode().map_or("Palpite", Mode::game_name) /></b>
                    " "
                    <small><Text text=move || mode().map_or("Todos os jogos".into(), Mode::name) /></small>
                </span>
                <Icon path=icon::EXPAND />
            </button>
            {TOOLS.into_iter().map(tool).collect_view()}
        </nav>
    }
}
