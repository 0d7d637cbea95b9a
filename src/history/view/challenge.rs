use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::links::duel::Duel;
use rules::links::number_route::NumberRoute;
use rules::links::word_route::WordRoute;
use rules::mode::Mode;
use rules::number::secret::Range;
use rules::{number, word};

use super::link::{DuelLink, LinkToSend};
use crate::history::state::use_history;
use crate::ui::{Keyed, Picker, Show, no_autocorrect};
use crate::word_lists::Fetched;

/// What a challenge is made of.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    ThisGame,
    Words,
    Number,
}

/// `game` is the game on screen, if any.
#[component]
pub fn Challenge(mode: Mode, game: Option<AnyGame>) -> impl IntoView {
    let finished = game.filter(|game| game.score().is_over());
    let choice = RwSignal::new(match mode {
        _ if finished.is_some() => Choice::ThisGame,
        Mode::Word(..) => Choice::Words,
        _ => Choice::Number,
    });
    let mut options = vec![(Choice::Words, "Palavra".into()), (Choice::Number, "Número".into())];
    if finished.is_some() {
        options.insert(0, (Choice::ThisGame, "Esta partida".into()));
    }
    let range = if let Mode::Number(_, range) = mode { range } else { Range::CLASSIC };

    view! {
        <Picker label="O que mandar" options chosen=move || choice.get() on_pick=move |it| choice.set(it) />
        <Keyed value=move || finished.clone().filter(|_| choice.get() == Choice::ThisGame) let:game>
            <p>"Quem abrir o link joga o mesmo jogo, e depois vê as partidas lado a lado."</p>
            <DuelLink game rivals=Duel::default() />
        </Keyed>
        <Show when=move || choice.get() == Choice::Words><OwnWords /></Show>
        <Show when=move || choice.get() == Choice::Number><OwnNumber range /></Show>
    }
}

#[component]
fn OwnWords() -> impl IntoView {
    let state = use_history();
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
        <LinkToSend hash greeting="Desafio você no Palpite!".into()>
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
        </LinkToSend>
    }
}

#[component]
fn OwnNumber(range: Range) -> impl IntoView {
    let state = use_history();
    let (typed, salt) =
        (RwSignal::new(String::new()), state.services.platform.random_below(256) as u8);
    let hash = Signal::derive(move || match typed.read().trim() {
        "" => Err(String::new()),
        text => number::challenge::Challenge::from_typed(text, range, salt)
            .map(|challenge| NumberRoute::Challenge(challenge, None).hash()),
    });
    view! {
        <LinkToSend hash greeting="Adivinhe o meu número no Palpite!".into()>
            <label>
                {format!("Escolha um número de {range} para alguém descobrir")}
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    bind:value=typed
                />
            </label>
        </LinkToSend>
    }
}
