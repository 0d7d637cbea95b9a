use leptos::prelude::*;
use rules::{Day, Mode};

/// Names the day, and leads on from a past one.
#[component]
pub fn DayLine(mode: Mode, day: Day, today: Day) -> impl IntoView {
    let to_today = (day != today).then(|| {
        view! {
            <a class="in-text" href=mode.hash_of_day(today)>
                "JOGAR O DE HOJE"
            </a>
        }
    });
    view! {
        <span class="day-name" data-past=day != today>
            {if day < today { "Dia passado " } else { "Dia " }}
            <b data-testid="day">{format!("#{}", day.0)}</b>
            {format!(" · {}", day.day_and_month())}
        </span>
        {to_today}
    }
}
