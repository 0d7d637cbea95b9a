use leptos::prelude::*;
use rules::stats::streak_unit;
use rules::text::capitalised;
use rules::{Day, Mode, greeting};

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::Text;

#[component]
pub fn Greeting(day: Day) -> impl IntoView {
    let services = use_services();
    let records = use_records();
    let is_complete = move || {
        Mode::DAILIES
            .into_iter()
            .all(|daily| records.dailies.read().is_done(daily, day))
    };
    let title = move || {
        services.minute.track();
        if is_complete() {
            "Dia completo!"
        } else {
            greeting(services.platform.clock().local_hour())
        }
    };
    let streak = move || match records.dailies.read().overall.streak.current {
        0 => String::new(),
        days => format!("{days} {}", streak_unit(days)),
    };
    view! {
        <header class="greeting" class:complete=is_complete>
            <h1>
                <Text text=title />
            </h1>
            <div>
                <p class="aside">
                    {format!("{}, {}", capitalised(day.weekday_name()), day.day_and_month())}
                </p>
                <p class="streak">
                    <Text text=streak />
                </p>
            </div>
        </header>
    }
}
