//! Hoje: the day's puzzles and the streak.

mod card;
mod my_games;
mod streak;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::share::poster_shapes;
use rules::word::Boards;
use rules::{Day, DeadEnd, Kind, Mode, time_to_next_day};

use crate::platform::Shared;
use crate::records::use_records;
use crate::services::use_services;
use crate::sharing::post_style;
use crate::statistics::{BalanceButton, keep_history_safe};
use crate::turma::{PlaceLine, use_turmas};
use crate::ui::{
    DialogButton, Icon, Keyed, Obstacle, Report, ReportLine, ShareOutcome, Sharing, Text, icon,
};
use card::Card;
use my_games::MyGames;
use streak::{Heading, StreakNews};

#[component]
pub fn Today() -> impl IntoView {
    let services = use_services();
    let day = move || DeadEnd::check_day(services.today.get(), services.today.get());
    let play_freely = move || services.platform.go_to(&Mode::Word(Boards::One, Kind::Free).hash());

    view! {
        <Keyed value=move || day().ok() let:day><Dailies day /></Keyed>
        <Keyed value=move || day().err() let:dead_end>
            <h1 class="spoken">"Hoje"</h1>
            <Obstacle title=dead_end.title() cause=dead_end.cause() action="JOGAR UMA PALAVRA" on_press=play_freely />
        </Keyed>
    }
}

#[component]
fn Dailies(day: Day) -> impl IntoView {
    let records = use_records();
    if records.has_results.get() {
        keep_history_safe(true);
    }
    let next = Memo::new(move |_| records.next_daily(day, None));
    let is_done = Memo::new(move |_| next.get().is_none());
    let others = move || {
        Vec::from_iter(Mode::DAILIES.into_iter().filter(|mode| !records.mine.read().contains(mode)))
    };

    view! {
        <div class="today" data-complete=move || is_done.get()>
            <Heading day is_done />
            <StreakNews />
            <ul class="dailies">
                <For each=move || records.mine.get() key=|mode| *mode let:mode><Card mode day next /></For>
            </ul>
            <ul class="other-dailies" aria-label="Outros jogos do dia">
                <For each=others key=|mode| *mode let:mode><Card mode day next /></For>
            </ul>
            <PlaceLine />
            <Footer is_done />
        </div>
    }
}

#[component]
fn Footer(is_done: Memo<bool>) -> impl IntoView {
    let (services, records, turmas, sharing) =
        (use_services(), use_records(), use_turmas(), Sharing::new());
    let has_post = move || !turmas.day_post().games.is_empty();
    let share = move |_| sharing.share(turmas.day_text());

    view! {
        <Show when=move || is_done.get()>
            <button class="primary" on:click=share><Icon path=icon::SHARE /> "COMPARTILHAR"</button>
        </Show>
        <ShareOutcome sharing />
        <div class="foot">
            <DialogButton label="MEUS JOGOS" title="Meus jogos"><MyGames /></DialogButton>
            <Show when=move || !records.has_results.get()><BalanceButton mode=RwSignal::new(Mode::USUAL_DAILY) /></Show>
            <Show when=move || is_done.get()>
                <p class="aside countdown">
                    <Text text=move || format!("Novos jogos em {}", time_to_next_day(services.minute.get())) />
                </p>
            </Show>
            <Show when=has_post><ImageButton /></Show>
            <Show when=move || has_post() && !is_done.get()>
                <button class="quiet" on:click=share>"COMPARTILHAR"</button>
            </Show>
        </div>
    }
}

/// The day's post as a picture, where the share sheet takes files.
#[component]
fn ImageButton() -> impl IntoView {
    let (services, turmas, report) = (use_services(), use_turmas(), Report::default());
    let platform = services.platform;
    let share = move |_| {
        let site = platform.link_to("");
        let site = site.rsplit("//").next().unwrap_or_default().trim_end_matches('/');
        let attempt =
            platform.share_poster(&poster_shapes(&turmas.day_post(), post_style(services), site));
        spawn_local(async move {
            let has_failed = attempt.await == Shared::Failed;
            report.say(if has_failed {
                "O navegador não deixou mandar a imagem. Use COMPARTILHAR."
            } else {
                ""
            });
        });
    };
    platform.can_share_files().then(
        || view! { <button class="quiet" on:click=share>"IMAGEM"</button> <ReportLine report /> },
    )
}
