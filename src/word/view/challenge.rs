use leptos::html::Input;
use leptos::prelude::*;

use crate::platform::Host;
use crate::ui::{ShareButton, ShareOutcome, Sharing, live};
use crate::word::challenge::from_typed;
use crate::word::puzzle::Puzzle;
use crate::word::route::WordRoute;
use crate::word::state::WordState;

#[component]
pub fn ChallengeForm(state: WordState) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let typed = RwSignal::new(None::<String>);
    let outcome = move || {
        let text = typed.get()?;
        let puzzle = state.lexicon().map(|lexicon| from_typed(&text, lexicon));
        Some(match puzzle.unwrap_or(Err("As palavras ainda não carregaram.".into())) {
            Ok(puzzle) => view! { <ChallengeLink host=state.services.host puzzle /> }.into_any(),
            Err(reason) => reason.into_any(),
        })
    };

    view! {
        <form class="inline-form" on:submit=move |event| {
            event.prevent_default();
            typed.set(field.get().map(|field| field.value()));
        }>
            <label for="challenge-words">"Escolha 1, 2 ou 4 palavras para alguém descobrir"</label>
            <input node_ref=field id="challenge-words" type="text" autocomplete="off" autocapitalize="none" />
            <button>"CRIAR LINK"</button>
        </form>
        <div class="report" role="status">{live(outcome)}</div>
    }
}

#[component]
pub fn ChallengeLink(host: Host, puzzle: Puzzle) -> impl IntoView {
    let sharing = Sharing::new(host);
    let link = host.link_to(&WordRoute::Challenge(Some(puzzle)).hash());
    let text = format!("Desafio você no Palpite! {link}");

    view! {
        <p class="link">{link}</p>
        <ShareButton sharing label="MANDAR O LINK" class="primary" text />
        <ShareOutcome sharing />
    }
}
