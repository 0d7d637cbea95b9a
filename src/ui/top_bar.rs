use leptos::prelude::*;
use rules::Mode;
use rules::links::Place;

use super::icon::Icon;
use super::keyed::Text;
use super::overlays::{Panel, use_overlays};
use super::{icon, keep_focus};

const TOOLS: [(&str, Panel); 3] =
    [(icon::HELP, Panel::Help), (icon::CHART, Panel::Statistics), (icon::SLIDERS, Panel::Settings)];

/// The same on every screen. `mode` is that of the game on it, if there is one.
#[component]
pub fn TopBar(#[prop(optional, into)] mode: Option<Signal<Mode>>) -> impl IntoView {
    let overlays = use_overlays();
    let tool = move |(path, panel): (&'static str, Panel)| {
        view! {
            <button
                class="tool"
                aria-label=panel.title()
                title=panel.title()
                aria-haspopup="dialog"
                on:click=move |_| overlays.open(panel)
            >
                <Icon path />
            </button>
        }
    };

    view! {
        <nav class="top-bar" aria-label="Palpite" on:mousedown=keep_focus>
            <a class="to-today" href=Place::Today.hash()>
                "Hoje"
            </a>
            <button
                class="mode"
                aria-haspopup="dialog"
                on:click=move |_| overlays.open(Panel::Modes)
            >
                <span>
                    <b>
                        <Text text=move || mode.map_or("Palpite", |mode| mode.get().game_name()) />
                    </b>
                    " "
                    <small>
                        <Text text=move || {
                            mode.map_or("Todos os jogos".into(), |mode| mode.get().name())
                        } />
                    </small>
                </span>
                <Icon path=icon::EXPAND />
            </button>
            {TOOLS.into_iter().map(tool).collect_view()}
        </nav>
    }
}
