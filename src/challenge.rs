//! Picking words or a number for a friend.

use leptos::prelude::*;
use rules::links::Duel;
use rules::settings::RANGE;
use rules::share::challenge_text;
use rules::word::{Game, Salt, Spellings, challenge_from_typed};
use rules::{AnyGame, Standing, number};

use crate::services::use_services;
use crate::ui::{Picker, ShareOutcome, Sharing, Text, no_autocorrect, without_reload};

/// An untouched game, and how its words were spelled.
type Made = (AnyGame, Spellings);

#[component]
pub fn ChallengePage() -> impl IntoView {
    let is_number = RwSignal::new(false);
    let options = vec![(false, "Palavra".into()), (true, "Número".into())];
    view! {
        <div class="column">
            <h1>"Desafiar um amigo"</h1>
            <Picker
                label="O que mandar"
                options
                chosen=move || is_number.get()
                on_pick=move |it| is_number.set(it)
            />
            <Show when=move || is_number.get() fallback=OwnWords>
                <OwnNumber />
            </Show>
        </div>
    }
}

#[component]
fn OwnWords() -> impl IntoView {
    let services = use_services();
    let salt = Salt::new(services.random_below(u32::MAX).into());
    let typed = RwSignal::new(String::new());
    let made = Signal::derive(move || match (typed.read().trim(), services.lexicon()) {
        ("", _) => Err(String::new()),
        (_, None) => Err("Carregando as palavras…".into()),
        (text, Some(lexicon)) => {
            let (puzzle, spellings) = challenge_from_typed(text, lexicon, salt)?;
            Ok((
                AnyGame::Word(Game::new(puzzle, services.today.get())),
                spellings,
            ))
        }
    });
    view! {
        <SendForm made>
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
        </SendForm>
    }
}

#[component]
fn OwnNumber() -> impl IntoView {
    let services = use_services();
    let range = services.store.setting(RANGE);
    let salt = services.random_below(256) as u8;
    let typed = RwSignal::new(String::new());
    let made = Signal::derive(move || match typed.read().trim() {
        "" => Err(String::new()),
        text => {
            let challenge = number::Challenge::from_typed(text, range, salt)?;
            let round = challenge.round(services.today.get());
            Ok((AnyGame::Number(round), Spellings::default()))
        }
    });
    view! {
        <SendForm made>
            <label>
                {format!("Escolha um número de {range} para alguém descobrir")}
                <input type="text" inputmode="numeric" autocomplete="off" bind:value=typed />
            </label>
        </SendForm>
    }
}

/// `made` is what its `children` have made, or the reason for nothing.
#[component]
fn SendForm(made: Signal<Result<Made, String>>, children: Children) -> impl IntoView {
    let services = use_services();
    let sharing = Sharing::new();
    let send = move || {
        if let Ok((game, spellings)) = made.get() {
            services.store.reveal(&game, Standing::Picked);
            if let AnyGame::Word(game) = &game {
                services.store.keep_spellings(game, &spellings);
            }
            let link = services
                .platform
                .page()
                .link_to(&game.hash(&spellings, Duel::default()));
            sharing.share(challenge_text(game.mode(), &link));
        }
    };

    view! {
        // "Copiado!" would not be true of a new link.
        <form class="stack" on:submit=without_reload(send) on:input=move |_| sharing.forget()>
            {children()}
            <p class="problem" role="status">
                <Text text=move || made.get().err().unwrap_or_default() />
            </p>
            <button class="primary" disabled=move || made.read().is_err()>
                "MANDAR O DESAFIO"
            </button>
            <ShareOutcome sharing />
        </form>
    }
}
