use crate::ui::Report;
use leptos::prelude::*;

use super::state::use_turmas;
use crate::platform::field;
use crate::ui::{ReportLine, no_autocorrect};

/// Takes every link in a stretch of chat. An installed app on iOS gets links in no other way.
#[component]
pub fn PasteBox() -> impl IntoView {
    let (turmas, report, duels) = (use_turmas(), Report::default(), RwSignal::new(Vec::new()));
    let take = move |event| {
        if let Some(text) = field::take_pasted(&event) {
            let (said, found) = turmas.paste(&text);
            report.say(said);
            duels.set(found);
        }
    };

    view! {
        <textarea
            rows="1"
            placeholder="Cole a conversa"
            aria-label="Cole a conversa"
            spellcheck="false"
            {..no_autocorrect()}
            on:input=take
        />
        <ReportLine report />
        <For each=move || duels.get() key=|duel| duel.hash.clone() let:duel>
            <a class="button two-lines" href=duel.hash>
                "ABRIR DESAFIO "
                <small translate="no">{duel.label}</small>
            </a>
        </For>
        <p class="aside footnote">
            "A tabela se atualiza com os links da turma: toque neles, ou cole-os aqui. Acertar vale 1 ponto, mais 1 por tentativa que sobrar."
        </p>
    }
}
