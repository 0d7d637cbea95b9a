mod afterword;
mod challenge;
mod dialog;
mod duel;
mod emblem;
mod give_up;
mod help;
mod led;
mod number_review;
mod reminder;
mod safekeeping;
mod settings;
mod share;
mod starting_balance;
mod statistics;
mod switch;
mod tiles;
mod today;
mod transfer;
mod turma;
pub mod word_review;

use leptos::either::Either;
use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::links::routes::Page;
use rules::mode::Mode;
use rules::page::message::{Panel, Scene};

use super::state::use_history;
use crate::ui::{Keyed, Notices, Show, TopBar};
use afterword::Afterword;
use challenge::Challenge;
use dialog::Dialog;
use duel::DuelPanel;
use help::Help;
use number_review::NumberReview;
use safekeeping::BackupTip;
use settings::Settings;
use share::TextToCopy;
use statistics::Statistics;
use today::Today;
use turma::TurmaPage;
use word_review::WordReview;

/// What the pages that have no game open their dialogs on.
const USUAL_MODE: Mode = Mode::DAILIES[1];

#[component]
pub fn History() -> impl IntoView {
    let state = use_history();
    let page = state.services.page;
    let panel_title = move || state.panel.get().map_or("", |(panel, _)| title(panel)).to_string();

    view! {
        <Show when=move || page.get() == Page::Today>
            <OwnPage><Today /></OwnPage>
        </Show>
        <Show when=move || page.get() == Page::History>
            <OwnPage><div class="sheet"><h1>"Estatísticas"</h1> <Statistics mode=USUAL_MODE /></div></OwnPage>
        </Show>
        <Show when=move || page.get() == Page::NewChallenge>
            <OwnPage><Challenge /></OwnPage>
        </Show>
        <Show when=move || page.get() == Page::Turma>
            <OwnPage><TurmaPage /></OwnPage>
        </Show>
        <Keyed value=move || state.result.get() let:scene><Afterword scene /></Keyed>
        <BackupTip />
        <Show when=move || state.panel.read().is_some()>
            <Dialog title=panel_title on_close=move || state.panel.set(None)>
                <Keyed value=move || state.panel.get() let((panel, scene))>
                    <PanelContent panel scene />
                </Keyed>
            </Dialog>
        </Show>
        <Keyed value=move || state.text_to_copy.get() let:text>
            <Dialog title="Copie o texto" on_close=move || state.text_to_copy.set(None)>
                <TextToCopy text />
            </Dialog>
        </Keyed>
    }
}

#[component]
fn OwnPage(children: Children) -> impl IntoView {
    view! {
        <main class="page">
            <TopBar scene=|| Scene::empty(USUAL_MODE) />
            {children()}
        </main>
        <Notices />
    }
}

fn title(panel: Panel) -> &'static str {
    match panel {
        Panel::Help => "Como jogar",
        Panel::Statistics => "Estatísticas",
        Panel::Settings => "Ajustes",
        Panel::Review => "Análise",
        Panel::Duel => "Desafio",
    }
}

#[component]
fn PanelContent(panel: Panel, scene: Scene) -> impl IntoView {
    let (mode, game) = (scene.mode, AnyGame::of_scene(&scene));
    match panel {
        Panel::Help => view! { <Help mode /> }.into_any(),
        Panel::Statistics => view! { <Statistics mode /> }.into_any(),
        Panel::Settings => view! { <Settings game /> }.into_any(),
        Panel::Review => game.map(|game| view! { <Review game /> }).into_any(),
        Panel::Duel => game.map(|game| view! { <DuelPanel game /> }).into_any(),
    }
}

#[component]
fn Review(game: AnyGame) -> impl IntoView {
    match game {
        AnyGame::Number(round) => Either::Left(view! { <NumberReview round /> }),
        AnyGame::Word(game) => Either::Right(view! { <WordReview game /> }),
    }
}
