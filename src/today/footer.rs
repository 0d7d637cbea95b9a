//! The secondary buttons and the countdown at the bottom of Hoje.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::share::{Post, poster_shapes};
use rules::{Day, Mode, time_to_next_day};

use crate::platform::Shared;
use crate::records::use_records;
use crate::services::use_services;
use crate::sharing::post_style;
use crate::statistics::BalanceButton;
use crate::turma::ShareDay;
use crate::ui::{ActionMessage, Lazy, MessageLine, ShareOutcome, ShareState, Text, lazy};

#[component]
pub fn Footer(day: Day) -> impl IntoView {
    let services = use_services();
    let records = use_records();
    let sharing = ShareState::new();
    let is_done = move || records.dailies.read().next(None).is_none();
    let has_played = move || !records.dailies.read().results_of(day).is_empty();
    let countdown = move || format!("Novos jogos em {}", time_to_next_day(services.minute.get()));
    view! {
        <div class="actions">
            <Show when=move || !is_done() && (has_played() || records.is_in_turma())>
                <ShareDay day sharing class="quiet" />
            </Show>
            <Show when=move || !services.store.has_results() && !records.is_in_turma()>
                <BalanceButton mode=RwSignal::new(Mode::USUAL_DAILY) />
            </Show>
            <Show when=move || has_played() && services.platform.sharing().can_share_files()>
                <Lazy load=move || image_button(day) />
            </Show>
        </div>
        <ShareOutcome sharing />
        <Show when=is_done>
            <p class="aside countdown">
                <Text text=countdown />
            </p>
        </Show>
    }
}

/// The day's post as a picture.
#[component]
fn ImageButton(day: Day) -> impl IntoView {
    let services = use_services();
    let records = use_records();
    let message = ActionMessage::default();
    let share = move |_| {
        let site = services.link_to("");
        let site = site
            .rsplit("//")
            .next()
            .unwrap_or_default()
            .trim_end_matches('/');
        let shapes = poster_shapes(
            &Post::of_day(&records.dailies.read(), day),
            post_style(services),
            site,
        );
        let attempt = services.platform.sharing().share_poster(&shapes);
        message.say("");
        spawn_local(async move {
            if attempt.await == Shared::Failed {
                message.say("O navegador não deixou mandar a imagem. Use COMPARTILHAR.");
            }
        });
    };
    view! {
        <button class="quiet" on:click=share>
            "IMAGEM"
        </button>
        <MessageLine message />
    }
}

lazy! {
    fn image_button(day: Day) in extras { view! { <ImageButton day /> } }
}
