//! Picking words or a number for a friend.

use leptos::prelude::*;
use rules::links::Duel;
use rules::number::Challenge;
use rules::settings::RANGE;
use rules::share::challenge_text;
use rules::word::{Game, Salt, Spellings, challenge_from_typed};
use rules::{AnyGame, Standing};

use crate::services::{Services, use_services};
use crate::ui::{Keyed, Picker, ShareOutcome, ShareState, Text, no_autocorrect, without_reload};

#[component]
pub fn ChallengePage() -> impl IntoView {
    let is_number = RwSignal::new(false);
    view! {
        <div class="column">
            <h1>"Desafiar um amigo"</h1>
            <Picker
                label="O que mandar"
                options=vec![(false, "Palavra".into()), (true, "Número".into())]
                chosen=move || is_number.get()
                on_pick=move |it| is_number.set(it)
            />
            <Keyed value=move || Some(is_number.get()) let:is_number>
                <PickForm is_number />
            </Keyed>
        </div>
    }
}

#[component]
fn PickForm(is_number: bool) -> impl IntoView {
    let services @ Services { store, today, .. } = use_services();
    let sharing = ShareState::new();
    let range = store.setting(RANGE);
    let salt = services.random_below(u32::MAX);
    let typed = RwSignal::new(String::new());

    // An untouched game and how its words were spelled, or the reason that there is none.
    let picked = move || match typed.read().trim() {
        "" => Err(String::new()),
        text if is_number => {
            let round = Challenge::from_typed(text, range, salt as u8)?.round(today.get());
            Ok((AnyGame::Number(round), Spellings::default()))
        }
        text => {
            let lexicon = services.lexicon().ok_or("Carregando as palavras…")?;
            let (puzzle, spellings) = challenge_from_typed(text, lexicon, Salt::new(salt.into()))?;
            Ok((AnyGame::Word(Game::new(puzzle, today.get())), spellings))
        }
    };
    let send = move || {
        if let Ok((game, spellings)) = picked() {
            store.reveal(&game, Standing::Picked);
            store.keep_spellings(&game.id(), &spellings);
            let link = services.link_to(&game.hash(&spellings, Duel::default()));
            sharing.share(challenge_text(game.mode(), &link));
        }
    };
    let what = if is_number {
        format!("um número de {range}")
    } else {
        "1, 2 ou 4 palavras".into()
    };
    // Asks for the lists now, so that they are here by the time that a word is typed.
    services.lexicon();

    view! {
        // Editing the field changes the link, so it clears the "Copiado!" message.
        <form class="stack" on:submit=without_reload(send) on:input=move |_| sharing.forget()>
            <label>
                {format!("Escolha {what} para alguém descobrir")}
                <input
                    type="text"
                    inputmode=is_number.then_some("numeric")
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    {..no_autocorrect()}
                    bind:value=typed
                />
            </label>
            <p class="problem" role="status">
                <Text text=move || picked().err().unwrap_or_default() />
            </p>
            <button class="primary" disabled=move || picked().is_err()>
                "MANDAR O DESAFIO"
            </button>
            <ShareOutcome sharing />
        </form>
    }
}
