mod brought;
mod calendar;
mod challenge;
mod dialog;
mod duel;
mod help;
mod keeping;
mod link;
mod mode_list;
mod mode_select;
mod number_review;
mod past_games;
mod settings;
mod statistics;
mod tiles;
mod today;
mod transfer;
pub mod word_review;

use leptos::prelude::*;
use rules::mode::Mode;
use rules::page::Page;
use rules::panel::{Panel, Scene};
use rules::played::Played;

use super::state::HistoryState;
use crate::ui::{Notices, TopBar, live};
use calendar::Calendar;
use challenge::Challenge;
use dialog::Dialog;
use duel::DuelPanel;
use help::Help;
use keeping::KeepingTip;
use link::TextToCopy;
use mode_list::ModeList;
use mode_select::ModeSelect;
use number_review::NumberReview;
use settings::Settings;
use statistics::Statistics;
use today::Today;
use word_review::WordReview;

/// What the pages that have no game open their dialogs on.
const USUAL_MODE: Mode = Mode::DAILIES[1];

#[component]
pub fn History(state: HistoryState) -> impl IntoView {
    let page = move || {
        let page = state.services.page();
        untrack(|| own_page(state, page))
    };
    let dialog = move || {
        let (panel, scene) = state.panel.get()?;
        let (title, content) = untrack(|| panel_content(state, panel, scene));
        Some(view! { <Dialog title on_close=move || state.panel.set(None)>{content}</Dialog> })
    };
    view! { {live(page)} <KeepingTip state /> {live(dialog)} }
}

fn own_page(state: HistoryState, page: Page) -> Option<AnyView> {
    let content = match page {
        Page::Number | Page::Word => return None,
        Page::Today => view! { <Today state /> }.into_any(),
        Page::History => {
            view! { <h1>"Histórico"</h1> <Statistics state mode=USUAL_MODE /> }.into_any()
        }
    };
    let page = view! {
        <main class="page">
            <TopBar services=state.services scene=Callback::new(|()| Scene::empty(USUAL_MODE)) />
            <div class="sheet">{content}</div>
        </main>
        <Notices store=state.services.store />
    };
    Some(page.into_any())
}

fn panel_content(state: HistoryState, panel: Panel, scene: Scene) -> (&'static str, AnyView) {
    let (mode, played) = (scene.mode, Played::of_scene(&scene));
    match panel {
        Panel::Modes => ("Jogos", view! { <ModeList state scene /> }.into_any()),
        Panel::TextToCopy => {
            ("Copie o texto", view! { <TextToCopy text=scene.record /> }.into_any())
        }
        Panel::Help => ("Como jogar", view! { <Help mode /> }.into_any()),
        Panel::Statistics => ("Estatísticas", view! { <Statistics state mode /> }.into_any()),
        Panel::Settings => ("Ajustes", view! { <Settings state played /> }.into_any()),
        Panel::Calendar => {
            let mode = RwSignal::new(mode.daily());
            let content = view! {
                <ModeSelect mode among=Mode::DAILIES.to_vec() />
                {live(move || view! { <Calendar state mode=mode.get() /> })}
            };
            ("Calendário", content.into_any())
        }
        Panel::Challenge => {
            ("Desafie alguém", view! { <Challenge state mode played /> }.into_any())
        }
        Panel::Review => ("Análise", played.map(|played| review(state, played)).into_any()),
        Panel::Duel => {
            ("Duelo", played.map(|played| view! { <DuelPanel state played /> }).into_any())
        }
    }
}

fn review(state: HistoryState, played: Played) -> AnyView {
    match played {
        Played::Number(round) => view! { <NumberReview round /> }.into_any(),
        Played::Word(game) => view! { <WordReview state game /> }.into_any(),
    }
}
