use leptos::prelude::*;
use rules::day::{Day, Month};
use rules::mode::Mode;
use rules::played::Played;
use rules::score::Standing;

use crate::history::records::of_day;
use crate::history::state::HistoryState;
use crate::ui::{Icon, live};

/// A daily mode's results, a month at a time. Each day leads to its game.
#[component]
pub fn Calendar(state: HistoryState, mode: Mode) -> impl IntoView {
    let today = state.services.today();
    let month = RwSignal::new(Month::of(today));
    let turn = move |icon: Icon, label: &'static str, step: fn(Month) -> Month| {
        let months = Month::of(Day::FIRST)..=Month::of(today);
        let target =
            Signal::derive(move || Some(step(month.get())).filter(|it| months.contains(it)));
        view! {
            <button
                class="tool"
                aria-label=label
                aria-disabled=move || if target.get().is_none() { "true" } else { "false" }
                on:click=move |_| _ = target.get().map(|target| month.set(target))
            >
                {icon.view()}
            </button>
        }
    };

    let days = move || {
        let (first, games) = (month.get().first_day(), state.records().games(mode));
        let cell = |offset: i32| {
            let (day, date) = (first.plus(offset), (offset + 1).to_string());
            if offset < 0 || !(Day::FIRST..=today).contains(&day) {
                return view! { <span>{(offset >= 0).then_some(date)}</span> }.into_any();
            }
            let (status, sign, said) = describe(of_day(&games, day));
            let label = format!("Dia {date}: {said}");
            view! {
                <a
                    href=mode.hash_of_day(day)
                    data-status=status
                    aria-label=label
                    aria-current=(day == today).then_some("date")
                >
                    {date}
                    <small>{sign}</small>
                </a>
            }
            .into_any()
        };
        (-first.weekday()..month.get().length()).map(cell).collect_view()
    };

    view! {
        <div class="month">
            {turn(Icon::PREVIOUS, "Mês anterior", Month::previous)}
            <h2 aria-live="polite">{live(move || month.get().to_string())}</h2>
            {turn(Icon::NEXT, "Mês seguinte", Month::next)}
        </div>
        <div class="calendar">
            {"DSTQQSS".chars().map(|day| view! { <b aria-hidden="true">{day}</b> }).collect_view()}
            {live(days)}
        </div>
        <p class="aside">"Dias passados contam nas estatísticas, mas não na sequência."</p>
    }
}

/// A day's style, its sign and its words.
fn describe(game: Option<&Played>) -> (&'static str, String, String) {
    let Some(game) = game else { return ("new", String::new(), "não jogado".into()) };
    match game.score().standing {
        Standing::Won => ("won", game.short_score(), format!("vitória, {}", game.score_text())),
        Standing::Lost => ("lost", "×".into(), "derrota".into()),
        Standing::Open => ("open", "…".into(), "em andamento".into()),
    }
}
