use leptos::html::Input;
use leptos::prelude::*;
use rules::turma::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};

use super::Turmas;
use super::name_input::NameInput;
use crate::services::use_services;
use crate::ui::{Form, Text};

/// The CRIAR TURMA button, which is replaced by the form when pressed.
#[component]
pub fn CreateTurma(turmas: Turmas, is_open: RwSignal<bool>) -> impl IntoView {
    let store = use_services().store;
    let first_field = NodeRef::<Input>::new();
    let turma_name = RwSignal::new(String::new());
    let own_name = RwSignal::new(store.duels().name());

    // The form takes the focus only from the button that it replaces.
    let has_asked = StoredValue::new(false);
    Effect::new(move || {
        if let Some(field) = first_field.get().filter(|_| has_asked.get_value()) {
            _ = field.focus();
        }
    });
    let open = move |_| {
        turma_name.set(String::new());
        is_open.set(true);
        has_asked.set_value(true);
    };
    let create = move || {
        turmas
            .create(&turma_name.get(), &own_name.get())
            .map(|()| is_open.set(false))
    };
    let reason = move || {
        if turmas.shown.read().is_none() {
            "Jogue com a família"
        } else {
            "Tem outro grupo?"
        }
    };
    let offer = move || {
        view! {
            <div class="actions offer panel">
                <Text text=reason />
                <button class="quiet" on:click=open>
                    "CRIAR TURMA"
                </button>
            </div>
        }
    };
    view! {
        <Show when=move || is_open.get() fallback=offer>
            <section class="panel stack">
                <h2>"Nova turma"</h2>
                <p class="aside">
                    "Uma tabela da semana, sem cadastro. Ela vai no link que você compartilha, e quem tem o link vê os nomes e os pontos."
                </p>
                <Form on_submit=create>
                    <NameInput
                        placeholder="Nome da turma"
                        limit=TURMA_NAME_LIMIT
                        text=turma_name
                        node_ref=first_field
                    />
                    <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=own_name />
                    <button class="primary">"CRIAR TURMA"</button>
                </Form>
            </section>
        </Show>
    }
}
