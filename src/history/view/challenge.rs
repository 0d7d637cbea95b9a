//! Picking words or a number for a friend.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::links::number_route::NumberRoute;
use rules::links::word_route::WordRoute;
use rules::number::round::{Origin, Round};
use rules::records::settings::RANGE;
use rules::{number, word};

use super::share::{ShareOutcome, Sharing};
use crate::history::state::use_history;
use crate::services::use_services;
use crate::ui::{Picker, Show, Text, no_autocorrect};
use crate::word_lists::Fetched;

#[derive(Clone)]
struct Made {
    puzzle_id: String,
    hash: String,
}

#[component]
pub fn Challenge() -> impl IntoView {
    let is_number = RwSignal::new(false);
    let options = vec![(false, "Palavra".into()), (true, "Número".into())];
    view! {
        <div class="sheet">
            <h1>"Criar desafio"</h1>
            <Picker label="O que mandar" options chosen=move || is_number.get() on_pick=move |it| is_number.set(it) />
            <Show when=move || is_number.get() fallback=OwnWords><OwnNumber /></Show>
        </div>
    }
}

#[component]
fn OwnWords() -> impl IntoView {
    let state = use_history();
    state.need_word_lists();
    let typed = RwSignal::new(String::new());
    let made = Signal::derive(move || match (typed.read().trim(), state.lists.words.get()) {
        (_, Fetched::Missing) => Err("As palavras não carregaram. Confira a conexão.".into()),
        ("", _) => Err(String::new()),
        (_, Fetched::Coming) => Err("Carregando as palavras…".into()),
        (text, Fetched::Here(lexicon)) => {
            let (puzzle, spellings) = word::challenge::from_typed(text, lexicon)?;
            let puzzle_id = word::record::id(&puzzle);
            Ok(Made { puzzle_id, hash: WordRoute::Challenge(puzzle, spellings, None).hash() })
        }
    });
    view! {
        <SendForm made greeting="Desafio você no Palpite!">
            <label>
                "Escolha 1, 2 ou 4 palavras para alguém descobrir"
                <input type="text" autocomplete="off" autocapitalize="none" spellcheck="false" {..no_autocorrect()} bind:value=typed />
            </label>
        </SendForm>
    }
}

#[component]
fn OwnNumber() -> impl IntoView {
    let services = use_services();
    let (range, salt) = (services.store.setting(RANGE), services.platform.random_below(256) as u8);
    let typed = RwSignal::new(String::new());
    let made = Signal::derive(move || match typed.read().trim() {
        "" => Err(String::new()),
        text => {
            let challenge = number::challenge::Challenge::from_typed(text, range, salt)?;
            let round =
                Round::new(Origin::Challenge { salt }, challenge.secret, services.today.get());
            Ok(Made {
                puzzle_id: number::record::id(&round),
                hash: NumberRoute::Challenge(challenge, None).hash(),
            })
        }
    });
    view! {
        <SendForm made greeting="Adivinhe o meu número no Palpite!">
            <label>
                {format!("Escolha um número de {range} para alguém descobrir")}
                <input type="text" inputmode="numeric" autocomplete="off" bind:value=typed />
            </label>
        </SendForm>
    }
}

/// `made` is what its `children` have made, or the reason for nothing.
#[component]
fn SendForm(
    made: Signal<Result<Made, String>>,
    greeting: &'static str,
    children: Children,
) -> impl IntoView {
    let (services, sharing) = (use_services(), Sharing::new());
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(Made { puzzle_id, hash }) = made.get() {
            services.store.note_made(&puzzle_id);
            sharing.share(format!("{greeting} {}", services.platform.link_to(&hash)));
        }
    };

    view! {
        // "Copiado!" would not be true of a new link.
        <form class="stack" on:submit=send on:input=move |_| sharing.forget()>
            {children()}
            <p class="problem" role="status"><Text text=move || made.get().err().unwrap_or_default() /></p>
            <button class="primary" disabled=move || made.read().is_err()>"MANDAR O DESAFIO"</button>
            <ShareOutcome sharing />
        </form>
    }
}
