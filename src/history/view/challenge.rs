use leptos::prelude::*;
use rules::mode::Mode;
use rules::number::route::NumberRoute;
use rules::number::secret::Range;
use rules::played::Played;
use rules::word::route::WordRoute;
use rules::{number, word};

use super::link::{DuelLink, LinkToSend};
use crate::history::state::HistoryState;
use crate::ui::{Picker, live, no_autocorrect};
use crate::word_lists::Fetched;

/// What a challenge is made of.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    ThisGame,
    Words,
    Number,
}

/// `played` is the game on screen, if any.
#[component]
pub fn Challenge(state: HistoryState, mode: Mode, played: Option<Played>) -> impl IntoView {
    let finished = played.filter(|played| played.score().is_over());
    let choice = RwSignal::new(match mode {
        _ if finished.is_some() => Choice::ThisGame,
        Mode::Word(..) => Choice::Words,
        _ => Choice::Number,
    });
    let mut options = vec![(Choice::Words, "Palavra".into()), (Choice::Number, "Número".into())];
    options.splice(..0, finished.as_ref().map(|_| (Choice::ThisGame, "Esta partida".into())));
    let range = if let Mode::Number(range) = mode { range } else { Range::CLASSIC };

    let form = move || {
        let choice = choice.get();
        untrack(|| {
            match (choice, finished.clone()) {
            (Choice::ThisGame, Some(played)) => view! {
                <p>"Quem abrir o link joga o mesmo jogo, e depois vê as duas partidas lado a lado."</p>
                <DuelLink state played challenger=None />
            }
            .into_any(),
            (Choice::Number, _) => view! { <OwnNumber state range /> }.into_any(),
            _ => view! { <OwnWords state /> }.into_any(),
        }
        })
    };
    view! {
        <Picker label="O que mandar" options chosen=move || choice.get() on_pick=move |it| choice.set(it) />
        {live(form)}
    }
}

#[component]
fn OwnWords(state: HistoryState) -> impl IntoView {
    state.need_word_lists();
    let typed = RwSignal::new(String::new());
    let hash = Signal::derive(move || match (typed.read().trim(), state.lists.words.get()) {
        (_, Fetched::Missing) => Err("As palavras não carregaram. Confira a conexão.".into()),
        ("", _) => Err(String::new()),
        (_, Fetched::Coming) => Err("Carregando as palavras…".into()),
        (text, Fetched::Here(lexicon)) => word::challenge::from_typed(text, lexicon)
            .map(|(puzzle, spellings)| WordRoute::Challenge(puzzle, spellings, None).hash()),
    });
    view! {
        <label>
            "Escolha 1, 2 ou 4 palavras para alguém descobrir"
            <input
                type="text"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {..no_autocorrect()}
                bind:value=typed
            />
        </label>
        <LinkToSend state hash greeting="Desafio você no Palpite!".into() />
    }
}

#[component]
fn OwnNumber(state: HistoryState, range: Range) -> impl IntoView {
    let (typed, salt) = (RwSignal::new(String::new()), state.services.host.random_below(256) as u8);
    let hash = Signal::derive(move || match typed.read().trim() {
        "" => Err(String::new()),
        text => number::challenge::Challenge::from_typed(text, range, salt)
            .map(|challenge| NumberRoute::Challenge(challenge, None).hash()),
    });
    view! {
        <label>
            {format!("Escolha um número de {range} para alguém descobrir")}
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                bind:value=typed
            />
        </label>
        <LinkToSend state hash greeting="Adivinhe o meu número no Palpite!".into() />
    }
}
