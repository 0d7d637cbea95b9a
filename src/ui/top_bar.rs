use leptos::prelude::*;
use rules::page::Page;
use rules::panel::{Panel, Scene};

use super::mode_list::ModeList;
use super::{Dialog, Icon, keep_focus, live};
use crate::services::Services;

/// The same on every screen.
#[component]
pub fn TopBar(services: Services, scene: Callback<(), Scene>) -> impl IntoView {
    let is_listing = RwSignal::new(false);
    let mode =
        move || matches!(services.page(), Page::Number | Page::Word).then(|| scene.run(()).mode);
    let names = move || {
        let (game, name) =
            mode().map_or(("Palpite", "Escolher jogo".into()), |it| (it.game_name(), it.name()));
        view! { <b>{game}</b> " " <span>{name}</span> }
    };
    let list = move || {
        is_listing.get().then(|| {
            view! {
                <Dialog title="Jogos" on_close=move || is_listing.set(false)>
                    <ModeList services current=untrack(mode) />
                </Dialog>
            }
        })
    };
    let tool = move |(icon, label, panel): (Icon, &'static str, Panel)| {
        let open = move |_| services.open_panel(panel, &scene.run(()));
        view! {
            <button class="tool" aria-label=label title=label aria-haspopup="dialog" on:click=open>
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
            <button class="mode" aria-haspopup="dialog" on:click=move |_| is_listing.set(true)>
                <span>{live(names)}</span>
                {Icon::EXPAND.view()}
            </button>
            {tools.into_iter().map(tool).collect_view()}
            {live(list)}
        </nav>
    }
}
