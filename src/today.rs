//! Hoje: the day's games, one main button, and the turma beneath.

mod card;
mod extras;
mod streak;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::links::Place;
use rules::turma::Role;
use rules::word::Boards;
use rules::{Day, DeadEnd, Kind, Mode};

use crate::platform::dom;
use crate::records::use_records;
use crate::services::use_services;
use crate::statistics::keep_history_safe;
use crate::turma::{
    CreateTurma, Invitation, LastWeekPanel, PasteBox, ShareDay, TablePanel, WeekBests, use_turmas,
};
use crate::ui::{Keyed, Obstacle, ShareOutcome, Sharing};
use card::Card;
use extras::Extras;
use streak::{Heading, StreakNews};

#[component]
pub fn Today() -> impl IntoView {
    let services = use_services();
    let day = move || DeadEnd::check_day(services.today.get(), services.today.get());
    let play_freely = move || services.platform.go_to(&Mode::Word(Boards::One, Kind::Free).hash());

    view! {
        <Keyed value=move || day().ok() let:day>
            <Morning day />
        </Keyed>
        <Keyed value=move || day().err() let:dead_end>
            <h1 class="spoken">"Hoje"</h1>
            <Obstacle
                title=dead_end.title()
                cause=dead_end.cause()
                action="JOGAR UMA PALAVRA"
                on_press=play_freely
            />
        </Keyed>
    }
}

#[component]
fn Morning(day: Day) -> impl IntoView {
    let (services, records, turmas) = (use_services(), use_records(), use_turmas());
    turmas.take_link();
    if records.has_results.get() {
        keep_history_safe(true);
    }
    let role = Memo::new(move |_| turmas.role());
    let is_invited = move || matches!(role.get(), Some(Role::Invited | Role::Left));
    let has_table = move || matches!(role.get(), Some(Role::Invited | Role::Member));
    let is_at_turma = services.route.read().place == Place::Turma;
    let is_creating =
        RwSignal::new(is_at_turma && role.get().is_none() && turmas.refusal.get().is_none());
    let has_paste_box = move || is_at_turma || is_creating.get() || role.get().is_some();
    // Entering and leaving remove the button that had the focus, and a paste may bring an invitation.
    let refocus = move || {
        is_creating.set(false);
        spawn_local(async move {
            services.platform.sleep(0).await;
            if matches!(role.try_get_untracked(), Some(Some(Role::Invited))) {
                dom::focus(".invitation input");
                services.platform.reveal(".invitation").await;
            } else if dom::find(":focus").is_none() {
                dom::focus(".today .primary");
            }
        });
    };
    Effect::watch(move || role.get(), move |_, _, _| refocus(), false);

    view! {
        <div class="today" data-roomy=move || !has_paste_box()>
            <div class="play">
                <LinkNews day />
                <Show when=is_invited fallback=move || view! { <Dailies day /> }>
                    <Invitation />
                </Show>
            </div>
            <div class="company">
                <Show when=has_table>
                    <TablePanel />
                    <LastWeekPanel />
                    <WeekBests />
                </Show>
                <CreateTurma is_open=is_creating />
                <Show when=has_paste_box>
                    <PasteBox />
                </Show>
            </div>
        </div>
    }
}

/// Why the turma's link changed nothing, or that it is old.
#[component]
fn LinkNews(day: Day) -> impl IntoView {
    let turmas = use_turmas();
    let age = move || turmas.link.get().map(|(_, sent)| day.0 - sent.0).filter(|&days| days > 1);
    view! {
        <Keyed value=move || turmas.refusal.get() let:refusal>
            <p class="strip mend report" role="alert">
                {refusal.to_string()}
            </p>
        </Keyed>
        <Keyed value=age let:days>
            <p class="strip">{format!("Este link é de {days} dias atrás.")}</p>
        </Keyed>
    }
}

#[component]
fn Dailies(day: Day) -> impl IntoView {
    let (records, sharing) = (use_records(), Sharing::new());
    let next = Memo::new(move |_| records.next_daily(day, None));
    let is_done = Memo::new(move |_| next.get().is_none());
    let has_news =
        move || !records.day_post().games.is_empty() || !records.joined.read().is_empty();

    view! {
        <Heading day is_done />
        <ul class="dailies">{Mode::DAILIES.map(|mode| view! { <Card mode day next /> })}</ul>
        <Keyed value=move || next.get() let:daily>
            <a class="button primary two-lines" href=daily.hash()>
                "JOGAR "
                <small>{daily.game_name()}</small>
            </a>
        </Keyed>
        <Show when=move || is_done.get()>
            <ShareDay sharing class="primary" />
        </Show>
        <div class="foot">
            <Show when=move || has_news() && !is_done.get()>
                <ShareDay sharing class="quiet" />
            </Show>
            <Extras is_done />
        </div>
        <ShareOutcome sharing />
        <StreakNews />
    }
}
