use leptos::prelude::*;
use rules::page::Page;
use rules::panel::{Panel, Scene};

use super::{Icon, keep_focus, live};
use crate::services::Services;

/// The same on every screen.
#[component]
pub fn TopBar(services: Services, scene: Callback<(), Scene>) -> impl IntoView {
    let mode = move || services.page().is_game().then(|| scene.run(()).mode);
    let names = move || {
        let (game, name) =
            mode().map_or(("Palpite", "Escolher jogo".into()), |it| (it.game_name(), it.name()));
        view! { <b>{game}</b> " " <span>{name}</span> }
    };
    let open = move |panel| move |_| services.open_panel(panel, &scene.run(()));
    let tool = move |(icon, label, panel): (Icon, &'static str, Panel)| {
        view! {
            <button class="tool" aria-label=label title=label aria-haspopup="dialog" on:click=open(panel)>
                {icon.view()}
            </button>
        }
    };
    let tools = [
        (Icon::HELP, "Como jogar", Panel::Help),
        (Icon::CHART, "Estatísticas", Panel::Statistics),
        (Icon::SLIDERS, "Ajustes", Panel::Settings),
    ];

    view! {
        <nav class="top-bar" aria-label="Palpite" on:mousedown=keep_focus>
            <a class="to-today" href=Page::TODAY_HASH>"Hoje"</a>
            <button class="mode" aria-haspopup="dialog" on:click=open(Panel::Modes)>
                <span>{live(names)}</span>
                {Icon::EXPAND.view()}
            </button>
            {tools.into_iter().map(tool).collect_view()}
        </nav>
    }
}
