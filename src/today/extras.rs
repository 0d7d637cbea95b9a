//! The quiet things under Hoje's main button.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::share::poster_shapes;
use rules::{Mode, time_to_next_day};

use crate::platform::Shared;
use crate::records::use_records;
use crate::services::use_services;
use crate::sharing::post_style;
use crate::statistics::BalanceButton;
use crate::ui::{Lazy, Report, ReportLine, Text, lazy};

#[component]
pub fn Extras(is_done: Memo<bool>) -> impl IntoView {
    let (services, records) = (use_services(), use_records());
    let is_newcomer = move || !records.has_results.get() && records.joined.read().is_empty();
    let has_image =
        move || services.platform.can_share_files() && !records.day_post().games.is_empty();
    let countdown = move || format!("Novos jogos em {}", time_to_next_day(services.minute.get()));
    view! {
        <Show when=is_newcomer>
            <BalanceButton mode=RwSignal::new(Mode::USUAL_DAILY) />
        </Show>
        <Show when=move || is_done.get()>
            <p class="aside countdown">
                <Text text=countdown />
            </p>
        </Show>
        <Show when=has_image>
            <Lazy load=image_button />
        </Show>
    }
}

/// The day's post as a picture.
#[component]
fn ImageButton() -> impl IntoView {
    let (services, records, report) = (use_services(), use_records(), Report::default());
    let platform = services.platform;
    let share = move |_| {
        let site = platform.link_to("");
        let site = site.rsplit("//").next().unwrap_or_default().trim_end_matches('/');
        let attempt =
            platform.share_poster(&poster_shapes(&records.day_post(), post_style(services), site));
        report.say("");
        spawn_local(async move {
            if attempt.await == Shared::Failed {
                report.say("O navegador não deixou mandar a imagem. Use COMPARTILHAR.");
            }
        });
    };
    view! {
        <button class="quiet" on:click=share>
            "IMAGEM"
        </button>
        <ReportLine report />
    }
}

lazy! {
    fn image_button() in extras { view! { <ImageButton /> } }
}
