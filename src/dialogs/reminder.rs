use leptos::prelude::*;
use rules::links::Place;
use rules::reminder_file;
use rules::settings::REMINDER_HOUR;

use crate::services::{Services, use_services};
use crate::ui::{ActionMessage, MessageLine};

/// Makes a daily event for the player's calendar, where the browser can open one.
#[component]
pub fn Reminder() -> impl IntoView {
    match use_services()
        .platform
        .device()
        .browser_kind()
        .calendar_obstacle()
    {
        Some(advice) => view! { <p class="aside">{advice}</p> }.into_any(),
        None => view! { <ReminderForm /> }.into_any(),
    }
}

#[component]
fn ReminderForm() -> impl IntoView {
    let services @ Services {
        platform, store, ..
    } = use_services();
    let message = ActionMessage::default();
    let download = move |_| {
        let hour = store.setting(REMINDER_HOUR);
        let link = services.link_to(&Place::Today.hash());
        let file = reminder_file(
            platform.clock().now(),
            platform.clock().utc_offset(),
            hour,
            &link,
        );
        platform
            .sharing()
            .download("palpite-lembrete.ics", "text/calendar", &file);
        message.say("Quando o arquivo chegar, abra-o para pôr o lembrete na sua agenda.");
    };
    let choose = move |event| {
        if let Ok(hour) = event_target_value(&event).parse() {
            store.choose(REMINDER_HOUR, hour);
        }
    };
    let chosen = store.setting(REMINDER_HOUR);
    let option = |hour: u8| {
        view! {
            <option value=hour.to_string() selected=hour == chosen>
                {format!("{hour}h")}
            </option>
        }
    };

    view! {
        <p class="aside">"Um aviso por dia, na agenda do seu aparelho."</p>
        <div class="actions even">
            <select aria-label="Hora do lembrete" on:change=choose>
                {(0..24).map(option).collect_view()}
            </select>
            <button on:click=download>"CRIAR LEMBRETE"</button>
        </div>
        <MessageLine message />
    }
}
