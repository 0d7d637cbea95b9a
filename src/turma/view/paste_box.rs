use leptos::prelude::*;

use crate::platform::field;
use crate::services::use_services;
use crate::turma::state::use_turmas;
use crate::ui::{Report, ReportLine, no_autocorrect};

/// Takes every link in a stretch of chat. An installed app on iOS gets links in no other way.
#[component]
pub fn PasteBox() -> impl IntoView {
    let (turmas, report, challenges) = (use_turmas(), Report::default(), RwSignal::new(Vec::new()));
    let take = move |event| {
        if let Some(text) = field::take_pasted(&event) {
            let (said, links) = turmas.paste(&text);
            report.say(said);
            challenges.set(links);
        }
    };
    // What was said of a paste is stale on another day, and once a link is followed.
    let today = use_services().today;
    Effect::watch(
        move || (today.get(), turmas.refusal.get()),
        move |_, _, _| report.say(""),
        false,
    );

    view! {
        <textarea rows="1" placeholder="Cole a conversa" aria-label="Cole a conversa" spellcheck="false" {..no_autocorrect()} on:input=take />
        <ReportLine report />
        <For each=move || challenges.get() key=|link| link.clone() let((mode, hash))>
            <a class="button" href=hash>{format!("ABRIR DESAFIO: {}", mode.game_name().to_uppercase())}</a>
        </For>
        <p class="aside">"A tabela se atualiza com os links que a turma manda: toque neles, ou cole-os aqui."</p>
    }
}
