use leptos::prelude::*;
use rules::text::capitalised;
use rules::{Day, Mode, Month, Score, Standing, WEEKDAYS};

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Icon, Text, aria, icon};

const LEGEND: [(&str, &str); 4] = [
    ("won", "No dia"),
    ("late", "Depois"),
    ("lost", "Perdeu"),
    ("new", "Não jogou"),
];

/// A daily's results, a month at a time. Each day leads to its game.
#[component]
pub fn Calendar(mode: RwSignal<Mode>) -> impl IntoView {
    let today = use_services().today;
    // It outlives the page, so that Back from a day's game finds the same month.
    let chosen = use_services().lasting(RwSignal::<Option<Month>>::default);
    let month = Signal::derive(move || chosen.get().unwrap_or(Month::of(today.get())));
    let turn = move |path, label: &'static str, step: fn(Month) -> Month| {
        let can_turn =
            move || (Month::of(Day::FIRST)..=Month::of(today.get())).contains(&step(month.get()));
        let turn = move |_| {
            if can_turn() {
                chosen.set(Some(step(month.get())));
            }
        };
        view! {
            <button
                class="tool"
                aria-label=label
                aria-disabled=move || aria(!can_turn())
                on:click=turn
            >
                <Icon path />
            </button>
        }
    };
    let dailies = use_records().dailies;
    let cells = move || {
        let first = month.get().first_day();
        let mode = mode.get();
        let today = today.get();
        let cell = |offset| {
            let day = first.plus(offset);
            let is_playable = offset >= 0 && (Day::FIRST..=today).contains(&day);
            let link = is_playable.then(|| {
                let (status, said) =
                    describe(dailies.read().game(mode, day).map(|game| game.score()));
                DayLink {
                    hash: mode.hash_of_day(day),
                    status,
                    said,
                    is_today: day == today,
                }
            });
            (offset + 1, link)
        };
        Vec::from_iter((-first.weekday()..month.get().length()).map(cell))
    };
    let weekday = |name: &str| view! { <small aria-hidden="true">{String::from_iter(name.chars().take(3))}</small> };
    let key = |(status, name): (&'static str, &'static str)| {
        view! {
            <li>
                <i data-status=status />
                {name}
            </li>
        }
    };

    view! {
        <section class="panel month">
            <div class="split">
                <h3 aria-live="polite">
                    <Text text=move || capitalised(&month.get().to_string()) />
                </h3>
                {turn(icon::PREVIOUS, "Mês anterior", Month::previous)}
                {turn(icon::NEXT, "Mês seguinte", Month::next)}
            </div>
            <div class="calendar">
                {WEEKDAYS.map(weekday)} <For each=cells key=|cell| cell.clone() let((date, link))>
                    <DayCell date link />
                </For>
            </div>
            <ul class="key context" aria-hidden="true">
                {LEGEND.map(key)}
            </ul>
        </section>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct DayLink {
    hash: String,
    status: &'static str,
    said: String,
    is_today: bool,
}

/// A `date` below 1 is a blank before the month begins.
#[component]
fn DayCell(date: i32, link: Option<DayLink>) -> impl IntoView {
    let Some(DayLink {
        hash,
        status,
        said,
        is_today,
    }) = link
    else {
        return view! { <span>{(date > 0).then_some(date)}</span> }.into_any();
    };
    view! {
        <a
            href=hash
            aria-label=format!("Dia {date}: {said}")
            aria-current=is_today.then_some("date")
        >
            <i data-status=status>{date}</i>
        </a>
    }
    .into_any()
}

/// A day's style and its words.
fn describe(score: Option<Score>) -> (&'static str, String) {
    let Some(score) = score else {
        return ("new", "não jogou".into());
    };
    let said = score.text().to_lowercase();
    match (score.standing, score.is_archive()) {
        (Standing::Open, _) => ("new", "em andamento".into()),
        (Standing::Won, false) => ("won", said),
        (_, false) => ("lost", said),
        (Standing::Won, true) => ("late", said + ", jogado depois"),
        (_, true) => ("lost", said + ", jogado depois"),
    }
}
