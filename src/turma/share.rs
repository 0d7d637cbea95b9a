//! Posts that carry a turma's link.

use leptos::prelude::*;
use rules::links::Place;
use rules::share::{Post, table_text};
use rules::turma::{Scoreboard, Week};
use rules::{Day, Mode};

use crate::records::{Records, use_records};
use crate::services::{Services, use_services};
use crate::sharing::post_style;
use crate::ui::{Icon, ShareOutcome, ShareState, ToggledDialog, icon};

/// That day's post for a turma or, with none, one that leads to Hoje.
pub fn day_text(
    services: Services,
    records: Records,
    day: Day,
    board: Option<&Scoreboard>,
) -> String {
    let post = Post::of_day(&records.dailies.read(), day);
    let Some(board) = board else {
        return post.text(
            post_style(services),
            &services.link_to(&Place::Today.hash()),
        );
    };
    // A turma lists no people until its first post, so an empty list means that it was just
    // created.
    let is_new = services
        .store
        .turmas()
        .find(board.id)
        .is_some_and(|it| it.turma.people.is_empty());
    post.for_turma(board, day, is_new).text(
        post_style(services),
        &posted_link(services, records, board.id),
    )
}

fn posted_link(services: Services, records: Records, id: u32) -> String {
    let dailies = records.dailies.get().games;
    let link = services
        .store
        .turmas()
        .change(id, |turma| turma.post(&dailies, services.today.get()));
    services.link_to(&link.map_or(Place::Today.hash(), |link| link.hash()))
}

/// Shares that day's post. It names the player's turma or, with several, asks which each time.
#[component]
pub fn ShareDay(day: Day, sharing: ShareState, class: &'static str) -> impl IntoView {
    let services = use_services();
    let records = use_records();
    let boards = records.scoreboards;
    let is_asking = RwSignal::new(false);

    let send =
        move |board: Option<&Scoreboard>| sharing.share(day_text(services, records, day, board));
    let press = move |_| match &boards.get()[..] {
        [_, _, ..] => is_asking.set(true),
        one_or_none => send(one_or_none.first()),
    };
    let destination = move || match &boards.read()[..] {
        [] => None,
        [board] => Some(format!(" com {}", board.name)),
        _ => Some(" escolher a turma".into()),
    };
    let choice = move |board: Scoreboard| {
        let name = board.name.clone();
        let company = board.company();
        view! {
            <button
                class="two-lines"
                data-closes
                translate="no"
                on:click=move |_| send(Some(&board))
            >
                {name}
                " "
                <small>{company}</small>
            </button>
        }
    };
    view! {
        <button class=format!("{class} two-lines") on:click=press>
            <span>
                <Icon path=icon::SHARE />
                "COMPARTILHAR"
            </span>
            <small translate="no">{destination}</small>
        </button>
        <ToggledDialog title="Compartilhar com qual turma?" is_open=is_asking>
            <p class="aside">"O link leva os nomes e os pontos dela."</p>
            {boards.get_untracked().into_iter().map(choice).collect_view()}
        </ToggledDialog>
    }
}

/// Sends the week on screen.
#[component]
pub fn ShareTable(id: u32, week: Signal<Option<Week>>) -> impl IntoView {
    let services = use_services();
    let records = use_records();
    let sharing = ShareState::new();
    let send = move |_| {
        if let Some((turma, week)) = services.store.turmas().find(id).zip(week.get()) {
            sharing.share(table_text(
                &turma.name(),
                &week,
                &posted_link(services, records, id),
            ));
        }
    };
    view! {
        <button class="quiet" on:click=send>
            <Icon path=icon::SHARE />
            "MANDAR A TABELA"
        </button>
        <ShareOutcome sharing />
    }
}

/// How the turma has done in that daily.
#[component]
pub fn OthersLine(mode: Mode, day: Day) -> impl IntoView {
    let store = use_services().store;
    let boards = use_records().scoreboards;
    let tries = move || {
        let board = boards
            .get()
            .into_iter()
            .max_by_key(|board| store.turmas().latest() == Some(board.id))?;
        Some(format!("Até agora: {}", board.tries_of_day(mode, day)?))
    };
    view! {
        <p class="aside others" translate="no" hidden=move || tries().is_none()>
            {tries}
        </p>
    }
}
