//! What a daily says of its day.

use leptos::prelude::*;
use rules::day::{Day, time_to_next_day};
use rules::mode::Mode;
use rules::today::days_running;

use super::{Icon, live};
use crate::services::Services;

/// Names the day, and leads on from a past one.
#[component]
pub fn DayLine(services: Services, mode: Mode, day: Day) -> impl IntoView {
    live(move || {
        let today = services.today();
        let way_on = (day != today).then(|| {
            view! { <a class="to-this-day" href=mode.hash_of_day(today)>"Ir para hoje"</a> }
        });
        view! {
            <span class="day-name">
                {if day < today { "Dia passado " } else { "Dia " }}
                <b data-testid="day">{format!("#{}", day.0)}</b>
                {format!(" · {day}")}
            </span>
            {way_on}
        }
    })
}

/// The streak on a daily's result and, once the day is done, the time to the next.
#[component]
pub fn DayStreak(services: Services, days: usize) -> impl IntoView {
    let text = days_running(days);
    let (number, unit) = text.split_once(' ').unwrap_or_default();
    let wait = move || {
        let wait = time_to_next_day(services.minute());
        services.next_daily(None).is_none().then(|| format!(" · novos jogos em {wait}"))
    };
    view! {
        <span class="streak" data-out=days == 0>
            {Icon::FLAME.view()}
            <b data-testid="streak">{number.to_string()}</b>
            {format!(" {unit}")}
            {live(wait)}
        </span>
    }
}
