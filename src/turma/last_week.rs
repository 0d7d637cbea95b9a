//! Who is best: of last week, and in each game.

use leptos::prelude::*;
use rules::text::counted;
use rules::turma::{Best, LastWeek};

use super::state::use_turmas;
use crate::services::use_services;
use crate::ui::{Emblem, Icon, Keyed, icon};

/// Gold and the cup come only with a winner.
#[component]
pub fn LastWeekPanel() -> impl IntoView {
    let (turmas, today) = (use_turmas(), use_services().today);
    let panel = move |week: LastWeek| {
        let is_settled = week.is_settled;
        view! {
            <section
                class="panel last-week"
                data-testid=is_settled.then_some("champion")
                data-news=move || today.get().weekday() < 2
            >
                <header translate="no">
                    <Icon path=if is_settled { icon::CUP } else { icon::CLOCK } />
                    <div>
                        <h2>{week.headline()}</h2>
                        <p>{week.detail()} " " {week.reservation()}</p>
                    </div>
                </header>
                {is_settled.then(|| view! { <Bests bests=week.bests /> })}
            </section>
        }
    };
    view! { <Keyed value=move || LastWeek::of(turmas.table.read().as_ref()?) children=panel /> }
}

#[component]
pub fn WeekBests() -> impl IntoView {
    let turmas = use_turmas();
    let bests = move || {
        let table = turmas.table.get().filter(|table| table.rows.len() > 1)?;
        Some(table.bests(table.today.monday())).filter(|bests| !bests.is_empty())
    };
    view! {
        <Keyed value=bests let:bests>
            <section class="panel">
                <h2>"Melhores da semana"</h2>
                <Bests bests />
            </section>
        </Keyed>
    }
}

#[component]
fn Bests(bests: Vec<Best>) -> impl IntoView {
    let best = |Best { daily, names, points }| {
        view! {
            <li>
                <Emblem mode=daily />
                <span>
                    <small>{daily.game_name()}</small>
                    " "
                    <b translate="no">{names}</b>
                    ", "
                    {counted(points, "ponto")}
                </span>
            </li>
        }
    };
    view! { <ul class="bests">{bests.into_iter().map(best).collect_view()}</ul> }
}
