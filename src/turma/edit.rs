//! What a member can change in a turma.

use leptos::prelude::*;
use rules::links::Place;
use rules::turma::{MEMBER_NAME_LIMIT, Membership, TURMA_NAME_LIMIT, TurmaError};

use super::Turmas;
use super::name_input::NameInput;
use crate::platform::dom;
use crate::services::use_services;
use crate::ui::{Confirmation, DialogButton, Form, Switch};

/// It acts on the turma of that `id`, whatever the page shows meanwhile.
#[component]
pub fn EditTurma(turmas: Turmas, id: u32) -> impl IntoView {
    let services = use_services();
    let stored = services.store.turmas();
    let turma = stored.find(id)?;
    let saved_name = turma.my_name()?;
    let own_name = RwSignal::new(saved_name.clone());
    let turma_name = RwSignal::new(turma.name());

    let rename =
        move |typed: RwSignal<String>,
              rename: fn(&mut Membership, &str) -> Result<(), TurmaError>| {
            let outcome = stored.change(id, |turma| rename(turma, &typed.get()));
            outcome.unwrap_or(Ok(())).map(|()| dom::close_dialogs())
        };
    let switch = move |(person, name)| {
        let is_on = move || {
            stored
                .find(id)
                .is_some_and(|it| !it.hidden.contains(&person))
        };
        let on_toggle =
            move |is_on: bool| _ = stored.change(id, |it| it.set_hidden(person, !is_on));
        view! { <Switch label=name is_on on_toggle /> }
    };
    let others = turma.others();
    let return_to_invitation = move |_| {
        dom::close_dialogs();
        turmas.show(id);
        stored.change(id, Membership::return_to_invitation);
    };
    let leave = move || {
        services.go_to(&Place::Today.hash());
        turmas.leave(id);
    };

    Some(view! {
        <Form on_submit=move || rename(own_name, Membership::rename_me)>
            <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=own_name />
            <button>"MUDAR MEU NOME"</button>
        </Form>
        <Form on_submit=move || rename(turma_name, Membership::rename_turma)>
            <NameInput placeholder="Nome da turma" limit=TURMA_NAME_LIMIT text=turma_name />
            <button>"MUDAR O NOME DA TURMA"</button>
        </Form>
        <h3 hidden=others.is_empty()>"Quem aparece na sua tabela"</h3>
        <div translate="no">{others.into_iter().map(switch).collect_view()}</div>
        <button class="quiet" translate="no" on:click=return_to_invitation>
            {format!("NÃO SOU {}", saved_name.to_uppercase())}
        </button>
        <DialogButton label="SAIR DA TURMA" title="Sair da turma?">
            <p>
                "A turma some de Hoje e do que você compartilha. Seu nome sai das tabelas dos outros em até duas semanas."
            </p>
            <Confirmation yes="SIM, SAIR" on_yes=leave />
        </DialogButton>
    })
}
