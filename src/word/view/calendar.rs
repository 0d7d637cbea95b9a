use leptos::prelude::*;

use crate::text::counted;
use crate::ui::{Icon, live};
use crate::word::day::{Month, countdown};
use crate::word::game::Game;
use crate::word::route::WordRoute;
use crate::word::state::WordState;

/// Past dailies of the current number of boards, a month at a time.
#[component]
pub fn Calendar(state: WordState) -> impl IntoView {
    let (boards, today) = untrack(|| (state.route().boards(), state.today()));
    let mut games = state.results();
    games.extend(state.open_games());
    games.retain(|game| game.boards() == boards && game.puzzle().day().is_some());

    let latest = Month::of(today);
    let month = RwSignal::new(latest);
    let turn = move |icon: Icon, label: &'static str, step: i32| {
        let target = move || {
            Some(Month(month.get().0 + step)).filter(|m| (Month::FIRST..=latest).contains(m))
        };
        view! {
            <button
                class="tool"
                aria-label=label
                aria-disabled=move || if target().is_none() { "true" } else { "false" }
                on:click=move |_| _ = target().map(|target| month.set(target))
            >
                {icon.view()}
            </button>
        }
    };
    let days = move || {
        let (first, length) = (month.get().first_day(), month.get().length());
        let cell = |offset: i32| {
            let (day, date) = (first.plus(offset), (offset + 1).to_string());
            if offset < 0 || day > today {
                return view! { <span>{if offset < 0 { String::new() } else { date }}</span> }
                    .into_any();
            }
            let (status, sign, said) =
                describe(games.iter().find(|game| game.puzzle().day() == Some(day)));
            view! {
                <a
                    href=WordRoute::Daily(boards, day).hash()
                    data-status=status
                    aria-label=format!("Dia {date}: {said}")
                    aria-current=(day == today).then_some("date")
                >
                    {date.clone()}
                    <small>{sign}</small>
                </a>
            }
            .into_any()
        };
        (-first.weekday()..length).map(cell).collect_view()
    };

    view! {
        <div class="month">
            {turn(Icon::PREVIOUS, "Mês anterior", -1)}
            <h3 aria-live="polite">{live(move || month.get().to_string())}</h3>
            {turn(Icon::NEXT, "Mês seguinte", 1)}
        </div>
        <div class="calendar" aria-hidden="true">
            <b>"D"</b><b>"S"</b><b>"T"</b><b>"Q"</b><b>"Q"</b><b>"S"</b><b>"S"</b>
        </div>
        <div class="calendar">{live(days)}</div>
        <p class="aside">
            "Dias passados contam nas estatísticas, mas não nas sequências. "
            {live(move || format!("O dia vira em {}.", countdown(state.now())))}
        </p>
    }
}

/// A day's style, its sign and its words.
fn describe(game: Option<&Game>) -> (&'static str, String, String) {
    match game {
        None => ("new", String::new(), "não jogado".into()),
        Some(game) if game.is_won() => {
            let tries = game.guesses().len();
            (
                "won",
                format!("{tries}/{}", game.boards().tries()),
                format!("vitória em {}", counted(tries, "tentativa")),
            )
        }
        Some(game) if game.is_over() => ("lost", "×".into(), "derrota".into()),
        Some(_) => ("open", "…".into(), "em andamento".into()),
    }
}
