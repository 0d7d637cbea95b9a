use leptos::prelude::*;
use rules::text::capitalised;
use rules::{Day, Mode, Month, Score, Standing, WEEKDAYS};

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Arrow, Text, icon};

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
    let month = move || chosen.get().unwrap_or(Month::of(today.get()));
    let turn = move |path, label, step: fn(Month) -> Month| {
        let months = move || Month::of(Day::FIRST)..=Month::of(today.get());
        let next = move || {
            months()
                .contains(&step(month()))
                .then(|| Some(step(month())))
        };
        view! { <Arrow path label value=chosen next /> }
    };
    let cells = move || {
        let month = month();
        let dates = 1 - month.first_day().weekday()..=month.length();
        dates.map(move |date| (month.first_day().plus(date - 1), date))
    };
    let weekday = |name: &str| view! { <small aria-hidden="true">{String::from_iter(name.chars().take(3))}</small> };
    let key = |(status, name)| {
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
                    <Text text=move || capitalised(&month().name()) />
                </h3>
                {turn(icon::PREVIOUS, "Mês anterior", Month::previous)}
                {turn(icon::NEXT, "Mês seguinte", Month::next)}
            </div>
            <div class="calendar">
                {WEEKDAYS.map(weekday)}
                <For each=cells key=|(day, date)| (day.0, *date) let((day, date))>
                    <DayCell mode day date />
                </For>
            </div>
            <ul class="key context" aria-hidden="true">
                {LEGEND.map(key)}
            </ul>
        </section>
    }
}

/// A `date` below 1 is a blank before the month begins.
#[component]
fn DayCell(mode: RwSignal<Mode>, day: Day, date: i32) -> impl IntoView {
    let today = use_services().today;
    let dailies = use_records().dailies;
    let look = move || describe(dailies.read().score(mode.get(), day));
    view! {
        <Show
            when=move || { date > 0 && (Day::FIRST..=today.get()).contains(&day) }
            fallback=move || view! { <span>{(date > 0).then_some(date)}</span> }
        >
            <a
                href=move || mode.get().hash_of_day(day)
                aria-label=move || format!("Dia {date}: {}", look().1)
                aria-current=move || (day == today.get()).then_some("date")
            >
                <i data-status=move || look().0>{date}</i>
            </a>
        </Show>
    }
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
