use leptos::prelude::*;
use rules::links::Place;
use rules::reminder_file;

use super::report::{Report, ReportLine};
use crate::services::use_services;

const USUAL_HOUR: u8 = 8;

/// Makes a daily event for the player's calendar.
#[component]
pub fn Reminder() -> impl IntoView {
    let (services, hour, report) = (use_services(), RwSignal::new(USUAL_HOUR), Report::default());
    let platform = services.platform;
    let download = move |_| {
        let link = platform.link_to(&Place::Today.hash());
        let file = reminder_file(services.today.get(), hour.get(), &link);
        platform.download("palpite-lembrete.ics", "text/calendar", &file);
        report.say(match platform.browser_kind().can_download() {
            true => "Quando o arquivo chegar, abra-o para pôr o lembrete na sua agenda.",
            false => "Dentro de outro aplicativo, baixar arquivos costuma não funcionar. Abra o Palpite no navegador.",
        });
    };
    let option = |hour: u8| {
        view! { <option value=hour.to_string() selected=hour == USUAL_HOUR>{format!("{hour}h")}</option> }
    };

    view! {
        <p class="aside">"Um aviso por dia, na agenda do seu aparelho."</p>
        <div class="actions even">
            <select aria-label="Hora do lembrete" on:change=move |event| hour.set(event_target_value(&event).parse().unwrap_or(USUAL_HOUR))>
                {(0..24).map(option).collect_view()}
            </select>
            <button on:click=download>"CRIAR LEMBRETE"</button>
        </div>
        <ReportLine report />
    }
}
