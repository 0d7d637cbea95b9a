//! What a member can change in a turma.

use leptos::prelude::*;
use rules::links::Place;
use rules::turma::{MEMBER_NAME_LIMIT, Membership, TURMA_NAME_LIMIT, TurmaError};

use super::name_form::{NameForm, NameInput};
use super::state::Turmas;
use crate::platform::dom;
use crate::services::{Services, use_services};
use crate::ui::{DialogButton, Switch};

/// It acts on the turma of that `id`, whatever the page shows meanwhile.
#[component]
pub fn EditTurma(turmas: Turmas, id: u32) -> impl IntoView {
    let Services {
        platform, store, ..
    } = use_services();
    let turma = store.turmas().find(id)?;
    let saved_name = turma.my_name()?;
    let own_name = RwSignal::new(saved_name.clone());
    let turma_name = RwSignal::new(turma.name());

    let rename =
        move |typed: RwSignal<String>,
              rename: fn(&mut Membership, &str) -> Result<(), TurmaError>| {
            let name = platform.device().normalize(&typed.get());
            store
                .turmas()
                .change(id, |turma| rename(turma, &name))
                .unwrap_or(Ok(()))?;
            dom::close_dialogs();
            Ok(())
        };
    let switch = move |(person, name)| {
        let is_on = Signal::derive(move || {
            store
                .turmas()
                .find(id)
                .is_some_and(|it| !it.hidden.contains(&person))
        });
        let toggle = move |is_on: bool| {
            _ = store
                .turmas()
                .change(id, |it| it.set_hidden(person, !is_on))
        };
        view! { <Switch label=name is_on on_toggle=Callback::new(toggle) /> }
    };
    let others = Vec::from_iter(
        turma
            .names()
            .into_iter()
            .filter(|(other, _)| Some(*other) != turma.my_id()),
    );
    let return_to_invitation = move |_| {
        dom::close_dialogs();
        turmas.show(id);
        store.turmas().change(id, Membership::return_to_invitation);
    };
    let leave = move |_| {
        platform.page().go_to(&Place::Today.hash());
        turmas.leave(id);
    };

    Some(view! {
        <NameForm on_submit=move || rename(own_name, Membership::rename_me)>
            <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=own_name />
            <button>"MUDAR MEU NOME"</button>
        </NameForm>
        <NameForm on_submit=move || rename(turma_name, Membership::rename_turma)>
            <NameInput placeholder="Nome da turma" limit=TURMA_NAME_LIMIT text=turma_name />
            <button>"MUDAR O NOME DA TURMA"</button>
        </NameForm>
        <h3 hidden=others.is_empty()>"Quem aparece na sua tabela"</h3>
        <div translate="no">{others.into_iter().map(switch).collect_view()}</div>
        <button class="quiet" translate="no" on:click=return_to_invitation>
            {format!("NÃO SOU {}", saved_name.to_uppercase())}
        </button>
        <DialogButton label="SAIR DA TURMA" title="Sair da turma?">
            <p>
                "A turma some de Hoje e do que você compartilha. Seu nome sai das tabelas dos outros em até duas semanas."
            </p>
            <div class="actions even">
                <button data-closes>"CANCELAR"</button>
                <button class="danger" on:click=leave>
                    "SIM, SAIR"
                </button>
            </div>
        </DialogButton>
    })
}
