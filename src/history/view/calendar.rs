use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::calendar::day::{Day, Month};
use rules::mode::Mode;
use rules::stats::score::Standing;

use super::mode_select::ModeSelect;
use crate::history::records::of_day;
use crate::history::state::use_history;
use crate::ui::{For, Icon, Keyed, Show, Text, aria, icon};

/// Any daily's calendar.
#[component]
pub fn Calendars(first: Mode) -> impl IntoView {
    let mode = RwSignal::new(first);
    view! {
        <ModeSelect mode among=Mode::DAILIES.to_vec() />
        <Keyed value=move || Some(mode.get()) let:mode><Calendar mode /></Keyed>
    }
}

/// A daily mode's results, a month at a time. Each day leads to its game.
#[component]
pub fn Calendar(mode: Mode) -> impl IntoView {
    let state = use_history();
    let today = state.services.today;
    let month = RwSignal::new(Month::of(today.get_untracked()));
    let games = Memo::new(move |_| state.records.games(mode));
    let turn = move |path, label: &'static str, step: fn(Month) -> Month| {
        let can_turn =
            move || (Month::of(Day::FIRST)..=Month::of(today.get())).contains(&step(month.get()));
        let turn = move |_| {
            if can_turn() {
                month.set(step(month.get()))
            }
        };
        view! {
            <button class="tool" aria-label=label aria-disabled=move || aria(!can_turn()) on:click=turn>
                <Icon path />
            </button>
        }
    };
    let cells = move || {
        let first = month.get().first_day();
        (-first.weekday()..month.get().length())
            .map(move |offset| (first.plus(offset).0, offset + 1))
    };

    view! {
        <div class="month">
            {turn(icon::PREVIOUS, "Mês anterior", Month::previous)}
            <h2 aria-live="polite"><Text text=move || month.get().to_string() /></h2>
            {turn(icon::NEXT, "Mês seguinte", Month::next)}
        </div>
        <div class="calendar">
            {"DSTQQSS".chars().map(|day| view! { <b aria-hidden="true">{day}</b> }).collect_view()}
            <For each=cells key=|cell| *cell let((day, date))>
                <Cell mode day=Day(day) date games />
            </For>
        </div>
        <p class="aside">"Dias passados contam nas estatísticas, mas não na sequência."</p>
    }
}

/// A `date` below 1 is a blank before the month begins.
#[component]
fn Cell(mode: Mode, day: Day, date: i32, games: Memo<Vec<AnyGame>>) -> impl IntoView {
    let today = use_history().services.today;
    let is_playable = move || date > 0 && (Day::FIRST..=today.get()).contains(&day);
    let standing = move || describe(of_day(&games.read(), day));
    view! {
        <Show when=is_playable fallback=move || view! { <span>{(date > 0).then_some(date)}</span> }>
            <a
                href=mode.hash_of_day(day)
                data-status=move || standing().0
                aria-label=move || format!("Dia {date}: {}", standing().2)
                aria-current=move || (day == today.get()).then_some("date")
            >
                {date}
                <small><Text text=move || standing().1 /></small>
            </a>
        </Show>
    }
}

/// A day's style, its sign and its words.
fn describe(game: Option<&AnyGame>) -> (&'static str, String, String) {
    let Some(game) = game else { return ("new", String::new(), "não jogado".into()) };
    match game.score().standing {
        Standing::Won => {
            ("won", game.score().tries.to_string(), game.score().text().to_lowercase())
        }
        Standing::Lost => ("lost", "×".into(), "derrota".into()),
        Standing::Open => ("open", "…".into(), "em andamento".into()),
    }
}
