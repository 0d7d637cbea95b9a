//! What a daily says of its day.

use leptos::prelude::*;
use rules::calendar::day::{Day, time_to_next_day};
use rules::calendar::today::days_running;
use rules::mode::Mode;

use super::{Icon, Text, icon};
use crate::services::use_services;

/// Names the day, and leads on from a past one.
#[component]
pub fn DayLine(mode: Mode, day: Day) -> impl IntoView {
    let today = use_services().today;
    view! {
        <span class="day-name" data-past=move || day != today.get()>
            <Text text=move || if day < today.get() { "Dia passado " } else { "Dia " } />
            <b data-testid="day">{format!("#{}", day.0)}</b>
            {format!(" · {day}")}
        </span>
        <a class="to-this-day" href=move || mode.hash_of_day(today.get()) hidden=move || day == today.get()>
            "Ir para hoje"
        </a>
    }
}

/// The streak on a daily's result and, once the day is done, the time to the next.
#[component]
pub fn DayStreak(days: usize) -> impl IntoView {
    let services = use_services();
    let text = days_running(days);
    let (number, unit) = text.split_once(' ').unwrap_or_default();
    let is_day_done = Memo::new(move |_| services.next_daily(None).is_none());
    let wait = move || match is_day_done.get() {
        true => format!(" · novos jogos em {}", time_to_next_day(services.minute.get())),
        false => String::new(),
    };
    view! {
        <span class="streak" data-out=days == 0>
            <Icon path=icon::FLAME />
            <b data-testid="streak">{number.to_string()}</b>
            {format!(" {unit}")}
            <Text text=wait />
        </span>
    }
}
