use leptos::prelude::*;
use rules::calendar::day::Day;
use rules::mode::Mode;

use super::Text;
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
            "IR PARA HOJE"
        </a>
    }
}
