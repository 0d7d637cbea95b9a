//! Links to send to a friend.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::any_game::AnyGame;
use rules::links::duel::{Duel, NAME_LIMIT};

use super::share::{ShareOutcome, Sharing};
use crate::history::state::use_history;
use crate::services::use_services;
use crate::ui::{Keyed, Text};

/// A form whose `children` make a `hash`, or the reason for none, and whose button sends its link.
#[component]
pub fn LinkToSend(
    hash: Signal<Result<String, String>>,
    greeting: String,
    #[prop(default = "MANDAR O LINK")] action: &'static str,
    children: Children,
) -> impl IntoView {
    let platform = use_services().platform;
    let sharing = Sharing::new();
    let link = move || hash.get().map(|hash| platform.link_to(&hash));
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(link) = link() {
            sharing.share(format!("{greeting} {link}"));
        }
    };

    view! {
        // "Copiado!" would not be true of a new link.
        <form class="stack" on:submit=send on:input=move |_| sharing.forget()>
            {children()}
            <p class="problem" role="status"><Text text=move || link().err().unwrap_or_default() /></p>
            <button class="primary" disabled=move || link().is_err()>{action}</button>
            <OutcomeInView sharing />
            <Keyed value=move || link().ok() let:link><p class="link" translate="no">{link}</p></Keyed>
        </form>
    }
}

/// For a page or a dialog that scrolls, where the confirmation may be below the edge.
#[component]
pub fn OutcomeInView(sharing: Sharing) -> impl IntoView {
    let platform = use_services().platform;
    Effect::new(move || {
        if sharing.is_copied.get() {
            spawn_local(platform.reveal(".share-outcome[data-shared]"));
        }
    });
    view! { <ShareOutcome sharing /> }
}

/// The same puzzle with the player's guesses: a challenge, or an answer to `rivals`.
#[component]
pub fn DuelLink(game: AnyGame, rivals: Duel) -> impl IntoView {
    let state = use_history();
    let store = state.services.store;
    let (name, tag) = (RwSignal::new(store.name()), store.tag_for_link());
    let (greeting, action) = match game.score().is_won() {
        _ if !rivals.0.is_empty() => {
            ("Entrei no duelo do Palpite. Veja quem venceu:".into(), "MANDAR A RESPOSTA")
        }
        true => {
            (format!("Acertei em {} no Palpite. Sua vez:", game.score().text()), "MANDAR O LINK")
        }
        false => ("Não acertei este no Palpite. Sua vez:".into(), "MANDAR O LINK"),
    };
    let hash = Signal::derive(move || {
        let mut duel = rivals.clone();
        duel.0.insert(0, game.entry(&name.read(), Some(tag)));
        Ok(state.records.hash_of(&game, duel))
    });

    view! {
        <LinkToSend hash greeting action>
            <label>
                {format!("Seu nome, se quiser (até {NAME_LIMIT} caracteres)")}
                <input
                    type="text"
                    autocomplete="nickname"
                    maxlength=NAME_LIMIT.to_string()
                    bind:value=name
                    on:change=move |event| store.set_name(&event_target_value(&event))
                />
            </label>
        </LinkToSend>
    }
}

/// For when both the share sheet and the clipboard fail.
#[component]
pub fn TextToCopy(text: String) -> impl IntoView {
    view! {
        <label>
            "Não deu para compartilhar. Selecione e copie:"
            <textarea readonly rows="10" translate="no">{text}</textarea>
        </label>
    }
}
