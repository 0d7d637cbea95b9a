//! Links to send to a friend.

use leptos::prelude::*;
use rules::duel::{Duel, Entry, NAME_LIMIT};
use rules::played::Played;
use rules::word::spelling::Spellings;

use crate::history::state::HistoryState;
use crate::ui::{ShareOutcome, Sharing, live};

/// The link to `hash` as it is now, or why there is none, and the button that sends it.
#[component]
pub fn LinkToSend(
    state: HistoryState,
    hash: Signal<Result<String, String>>,
    greeting: String,
    #[prop(default = "MANDAR O LINK")] action: &'static str,
) -> impl IntoView {
    let sharing = Sharing::new(state.services);
    let link = move || hash.get().map(|hash| state.services.host.link_to(&hash));
    // "Copiado!" would not be true of the new link.
    Effect::new(move || {
        hash.track();
        sharing.forget();
    });
    let send = move |_| _ = link().map(|link| sharing.share(format!("{greeting} {link}")));
    view! {
        {live(move || link().ok().map(|link| view! { <p class="link">{link}</p> }))}
        <p class="problem" role="status">{live(move || link().err())}</p>
        <button class="primary" disabled=move || link().is_err() on:click=send>{action}</button>
        <ShareOutcome sharing />
    }
}

/// The same puzzle with the player's guesses: a challenge, or the answer to a `challenger`'s.
#[component]
pub fn DuelLink(state: HistoryState, played: Played, challenger: Option<Entry>) -> impl IntoView {
    let store = state.services.store;
    let name = RwSignal::new(store.name());
    let spellings = match &played {
        Played::Word(game) => state.records().spellings(game),
        Played::Number(_) => Spellings::default(),
    };
    let (greeting, action) = match challenger {
        Some(_) => {
            ("Joguei o seu desafio no Palpite. Veja quem venceu:".into(), "MANDAR A RESPOSTA")
        }
        None if !played.score().is_won() => {
            ("Não acertei este no Palpite. Sua vez:".into(), "MANDAR O LINK")
        }
        None => {
            (format!("Acertei em {} no Palpite. Sua vez:", played.score_text()), "MANDAR O LINK")
        }
    };
    let hash = Signal::derive(move || {
        let duel = Duel { rival: played.entry(&name.read()), challenger: challenger.clone() };
        Ok(played.hash(&spellings, Some(duel)))
    });

    view! {
        <label>
            {format!("Seu nome, se quiser (até {NAME_LIMIT} caracteres)")}
            <input
                type="text"
                autocomplete="nickname"
                maxlength=NAME_LIMIT.to_string()
                bind:value=name
                on:change=move |_| store.set_name(&name.get())
            />
        </label>
        <LinkToSend state hash greeting action />
    }
}

/// For when both the share sheet and the clipboard fail.
#[component]
pub fn TextToCopy(text: String) -> impl IntoView {
    view! {
        <label>
            "Não deu para compartilhar. Selecione e copie:"
            <textarea readonly rows="10">{text}</textarea>
        </label>
    }
}
