use leptos::prelude::*;
use rules::turma::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};

use super::naming::{NameForm, NameInput};
use super::state::use_turmas;
use crate::platform::dom;
use crate::records::use_records;
use crate::services::use_services;
use crate::ui::Text;

/// An offer, which gives way to the form.
#[component]
pub fn CreateTurma(is_open: RwSignal<bool>) -> impl IntoView {
    let joined = use_records().joined;
    let open = move |_| {
        is_open.set(true);
        queue_microtask(|| dom::focus(".new-turma input"));
    };
    let offer = move || {
        let reason = move || {
            if joined.read().is_empty() { "Jogue com a família" } else { "Tem outro grupo?" }
        };
        view! {
            <div class="offer">
                <Text text=reason />
                <button class="quiet" on:click=open>
                    "CRIAR TURMA"
                </button>
            </div>
        }
    };
    view! {
        <Show when=move || is_open.get() fallback=offer>
            <CreateForm is_open />
        </Show>
    }
}

#[component]
fn CreateForm(is_open: RwSignal<bool>) -> impl IntoView {
    let (turmas, store) = (use_turmas(), use_services().store);
    let (turma_name, name) =
        (RwSignal::new(String::new()), RwSignal::new(untrack(|| store.name())));
    let create = move || turmas.create(&turma_name.get(), &name.get()).map(|()| is_open.set(false));
    view! {
        <section class="panel stack new-turma">
            <h2>"Nova turma"</h2>
            <p class="aside">
                "Um placar da semana, sem cadastro. Ele vai no link que você compartilha, e quem tem o link vê os nomes e os pontos."
            </p>
            <NameForm on_submit=create>
                <NameInput placeholder="Nome da turma" limit=TURMA_NAME_LIMIT text=turma_name />
                <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=name />
                <button class="primary">"CRIAR TURMA"</button>
            </NameForm>
        </section>
    }
}
