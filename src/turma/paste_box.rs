use leptos::prelude::*;

use super::Turmas;
use crate::ui::{ActionMessage, MessageLine, PasteArea};

/// Takes every link in a stretch of chat. An installed app on iOS gets links in no other way.
#[component]
pub fn PasteBox(turmas: Turmas, message: ActionMessage) -> impl IntoView {
    let duels = RwSignal::new(Vec::new());
    let on_paste = move |text: &str| {
        let (said, found) = turmas.paste(text);
        message.say(said);
        duels.set(found);
    };
    let (question, advice) = if turmas.shown.read_untracked().is_some() {
        ("Faltou alguém?", " Cole as mensagens do grupo")
    } else {
        ("Recebeu um convite?", " Cole a mensagem")
    };
    view! {
        <label class="aside">
            <span>
                <b>{question}</b>
                {advice}
            </span>
            <PasteArea placeholder="Cole a conversa" on_paste />
        </label>
        <MessageLine message />
        <For each=move || duels.get() key=|duel| duel.hash.clone() let:duel>
            <a class="button two-lines" href=duel.hash>
                "ABRIR DESAFIO "
                <small translate="no">{duel.label}</small>
            </a>
        </For>
    }
}
