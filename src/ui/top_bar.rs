use leptos::prelude::*;
use rules::Mode;
use rules::links::{Page, Place};

use super::{Icon, IconButton, Panel, Text, icon, keep_focus, use_overlays};
use crate::services::use_services;

/// The same on every screen. `mode` is that of the game on it, if there is one.
#[component]
pub fn TopBar(#[prop(optional, into)] mode: Option<Signal<Mode>>) -> impl IntoView {
    let page = use_services().route.read_untracked().page();
    let overlays = use_overlays();
    let tool = |path, panel: Panel| {
        view! { <IconButton path label=panel.title() on_press=move || overlays.open(panel) /> }
    };
    let number_mode = mode.filter(|_| page != Page::Word);
    let word_mode = mode.filter(|_| page == Page::Word);
    view! {
        <nav class="top-bar" aria-label="Palpite" on:mousedown=keep_focus>
            <div class="places">
                <a href=Place::Today.hash() aria-current=(page == Page::Today).then_some("page")>
                    "Hoje"
                </a>
                <GameTab name="Número" leads_to=Mode::PLAIN_NUMBER open_mode=number_mode />
                <GameTab name="Palavra" leads_to=Mode::USUAL_DAILY open_mode=word_mode />
            </div>
            {tool(icon::HELP, Panel::Help)}
            {tool(icon::CHART, Panel::Statistics)}
            {tool(icon::SLIDERS, Panel::Settings)}
        </nav>
    }
}

/// A link to a game. While that game is open, the tab names its mode and opens the list of modes.
#[component]
fn GameTab(name: &'static str, leads_to: Mode, open_mode: Option<Signal<Mode>>) -> impl IntoView {
    let overlays = use_overlays();
    let Some(mode) = open_mode else {
        return view! { <a href=leads_to.hash()>{name}</a> }.into_any();
    };
    view! {
        <button
            aria-current="page"
            aria-haspopup="dialog"
            on:click=move |_| overlays.open(Panel::Modes)
        >
            {name}
            " "
            <small>
                <Text text=move || mode.get().short_name() />
                <Icon path=icon::EXPAND />
            </small>
        </button>
    }
    .into_any()
}
