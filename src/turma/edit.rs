//! What a member can change in a turma.

use leptos::prelude::*;
use rules::links::Place;
use rules::turma::{Membership, TURMA_NAME_LIMIT};

use super::naming::{ClaimButton, NameForm, NameInput, OwnNameForm};
use super::state::use_turmas;
use crate::platform::dom;
use crate::services::use_services;
use crate::ui::{DialogButton, Switch};

#[component]
pub fn Edit() -> impl IntoView {
    let turmas = use_turmas();
    let own_name = untrack(|| Some(turmas.table.get()?.me()?.name.clone())).unwrap_or_default();
    let close = Callback::new(|()| dom::close_dialogs());
    view! {
        <OwnNameForm name=own_name on_done=close>
            <button>"MUDAR MEU NOME"</button>
        </OwnNameForm>
        <RenameTurma />
        <Hiding />
        <Claim on_done=close />
        <DialogButton label="SAIR DA TURMA" title="Sair da turma?">
            <Leave />
        </DialogButton>
    }
}

#[component]
fn RenameTurma() -> impl IntoView {
    let (turmas, platform) = (use_turmas(), use_services().platform);
    let name = RwSignal::new(turmas.shown.get_untracked().map(|it| it.name()).unwrap_or_default());
    let rename = move || {
        let name = platform.normalize(&name.get());
        let outcome = turmas.change(|turma, today| turma.rename_turma(&name, today));
        outcome.unwrap_or(Ok(())).map(|()| dom::close_dialogs())
    };
    view! {
        <NameForm on_submit=rename>
            <NameInput placeholder="Nome da turma" limit=TURMA_NAME_LIMIT text=name />
            <button>"MUDAR O NOME DA TURMA"</button>
        </NameForm>
    }
}

#[component]
fn Hiding() -> impl IntoView {
    let turmas = use_turmas();
    let others = move || turmas.table.get().map(|table| table.others()).unwrap_or_default();
    let switch = move |(id, name)| {
        let is_on =
            Signal::derive(move || turmas.shown.get().is_some_and(|it| !it.hidden.contains(&id)));
        let toggle = Callback::new(move |_| _ = turmas.change(|turma, _| turma.toggle_hidden(id)));
        view! { <Switch label=name is_on on_toggle=toggle /> }
    };
    view! {
        <Show when=move || !others().is_empty()>
            <h3>"Quem aparece na sua tabela"</h3>
            <div translate="no">
                <For each=others key=|other| other.clone() children=switch />
            </div>
        </Show>
    }
}

#[component]
fn Claim(on_done: Callback<()>) -> impl IntoView {
    let turmas = use_turmas();
    let has_claimed = move || turmas.shown.get().is_some_and(|turma| turma.has_claimed());
    let has_others = move || turmas.table.get().is_some_and(|table| table.rows.len() > 1);
    let take_back = move |_| {
        dom::close_dialogs();
        turmas.change(Membership::take_claim_back);
    };
    view! {
        <Show when=has_claimed>
            <p>"Este aparelho joga junto com outro, como uma pessoa só."</p>
            <button on:click=take_back>"DESFAZER O SOU EU"</button>
        </Show>
        <Show when=move || has_others() && !has_claimed()>
            <div class="offer">"Você aparece duas vezes?" <ClaimButton on_done /></div>
        </Show>
    }
}

#[component]
fn Leave() -> impl IntoView {
    let platform = use_services().platform;
    let turmas = use_turmas();
    let leave = move |_| {
        platform.go_to(&Place::Today.hash());
        turmas.leave();
    };
    view! {
        <p>
            "A turma some de Hoje e do que você compartilha. Seu nome fica nos links dos outros por até 60 dias."
        </p>
        <div class="actions even">
            <button data-closes>"CANCELAR"</button>
            <button class="danger" on:click=leave>
                "SIM, SAIR"
            </button>
        </div>
    }
}
