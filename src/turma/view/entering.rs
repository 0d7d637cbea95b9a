//! Starting a turma, or joining one.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::links::Place;
use rules::turma::{MEMBER_NAME_LIMIT, Refusal, Role, TURMA_NAME_LIMIT};

use super::edit::ClaimButton;
use crate::platform::dom;
use crate::services::use_services;
use crate::turma::state::use_turmas;
use crate::ui::Text;

#[component]
pub fn CreateForm() -> impl IntoView {
    let turmas = use_turmas();
    let (turma_name, name) = (RwSignal::new(String::new()), own_name());
    view! {
        <NameForm action="CRIAR TURMA" on_submit=Callback::new(move |()| turmas.create(&turma_name.get(), &name.get()))>
            <NameInput placeholder="Nome da turma" limit=TURMA_NAME_LIMIT text=turma_name />
            <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=name />
        </NameForm>
        <p class="aside">"Quem tiver o link vê os nomes e os pontos da turma."</p>
    }
}

#[component]
pub fn JoinForm() -> impl IntoView {
    let (turmas, name) = (use_turmas(), own_name());
    let hint = move || match turmas.shown.get().and_then(|it| it.namesake(&name.read())) {
        Some(_) => "Já há alguém com esse nome. Se for você, toque em SOU EU.",
        None => "",
    };
    view! {
        <NameForm action="ENTRAR NA TURMA" on_submit=Callback::new(move |()| turmas.join(&name.get()))>
            <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=name />
            <p class="report" role="status"><Text text=hint /></p>
        </NameForm>
        <ClaimButton />
    }
}

/// For someone who came by a link. It asks once.
#[component]
pub fn Invitation() -> impl IntoView {
    let turmas = use_turmas();
    let sender = move || {
        let (turma, (turma_id, sender)) = (turmas.shown.get()?.turma, turmas.sender.get()?);
        let sender = turma.members.get(&turma.person(sender)).filter(|_| turma_id == turma.id)?;
        Some(sender.name.1.clone())
    };
    let only_look = move |_| _ = turmas.change(|membership| membership.role = Role::Looking);

    view! {
        <section class="panel stack">
            <h2 class="brand">"Palpite"</h2>
            <p>
                <b translate="no"><Text text=move || sender().unwrap_or("Alguém".into()) /></b>
                " chamou você para esta turma. São jogos de adivinhar, novos a cada dia, com uma tabela por semana."
            </p>
            <JoinForm />
            <div class="actions even">
                <a class="button" href=Place::Today.hash()>"JOGAR"</a>
                <button on:click=only_look>"SÓ OLHAR"</button>
            </div>
        </section>
    }
}

fn own_name() -> RwSignal<String> {
    let name = untrack(|| use_services().store.name());
    RwSignal::new(name.chars().take(MEMBER_NAME_LIMIT).collect())
}

/// Once it is accepted, any dialog that it is in closes.
#[component]
pub fn NameForm(
    action: &'static str,
    on_submit: Callback<(), Result<(), Refusal>>,
    children: Children,
) -> impl IntoView {
    let problem = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match on_submit.run(()) {
            Ok(()) => dom::close_dialogs(),
            Err(refusal) => problem.set(Some(refusal)),
        }
    };
    view! {
        <form class="stack" on:submit=submit on:input=move |_| problem.set(None)>
            {children()}
            <p class="problem" role="alert"><Text text=move || problem.get().map(|it| it.to_string()).unwrap_or_default() /></p>
            <button class="primary">{action}</button>
        </form>
    }
}

#[component]
pub fn NameInput(placeholder: &'static str, limit: usize, text: RwSignal<String>) -> impl IntoView {
    view! {
        <input
            type="text"
            autocomplete="off"
            placeholder=placeholder
            aria-label=format!("{placeholder}, com até {limit} letras")
            maxlength=limit.to_string()
            bind:value=text
        />
    }
}
