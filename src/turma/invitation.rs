use leptos::prelude::*;
use rules::Mode;
use rules::turma::{MEMBER_NAME_LIMIT, PersonId, Role};

use super::Turmas;
use super::name_input::NameInput;
use crate::platform::dom;
use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Dialog, Emblem, Form, aria};

type Named = (PersonId, String);

/// The player taps their name or types a new one. One button then joins, and starts the first game.
#[component]
pub fn Invitation(turmas: Turmas, id: u32) -> impl IntoView {
    let services = use_services();
    let stored = services.store.turmas();
    let today = services.today;
    let records = use_records();
    let turma = turmas.shown;
    let tapped = RwSignal::new(None::<Named>);
    let typed = RwSignal::new(String::new());
    let namesake = RwSignal::new(None::<Named>);

    let start_playing = move || match records.dailies.read().next(None) {
        Some(daily) => services.go_to(&daily.hash()),
        None => dom::close_dialogs(),
    };
    let join_as = move |person| {
        stored.change(id, |turma| turma.join_as(person, today.get()));
        start_playing();
    };
    let join_as_new = move || {
        let joined = stored.change(id, |turma| {
            turma.join_as_new(&typed.get(), turmas.new_person_id(), today.get())
        });
        joined.unwrap_or(Ok(())).map(|()| start_playing())
    };
    let submit = move || {
        if let Some((person, _)) = tapped.get() {
            join_as(person);
            return Ok(());
        }
        namesake.set(turma.get().and_then(|turma| turma.namesake(&typed.get())));
        if namesake.read().is_some() {
            Ok(())
        } else {
            join_as_new()
        }
    };

    let chip = move |person: Named| {
        let (person_id, name) = person.clone();
        let is_tapped = move || aria(tapped.get().is_some_and(|(id, _)| id == person_id));
        let tap = move |_| {
            typed.set(String::new());
            tapped.set(Some(person.clone()));
        };
        view! {
            <button aria-pressed=is_tapped on:click=tap>
                {name}
            </button>
        }
    };
    let entering_as = move || {
        let name = tapped
            .get()
            .map_or(typed.read().trim().into(), |(_, name)| name);
        (!name.is_empty()).then(|| format!("como {name}"))
    };
    let has_left = turma
        .get_untracked()
        .is_some_and(|turma| turma.role == Role::Left);

    view! {
        <section class="invitation column">
            <header class="hero">
                <div>{Mode::DAILIES.map(|mode| view! { <Emblem mode /> })}</div>
                <p>{if has_left { "Você saiu da turma" } else { "Convite para a turma" }}</p>
                <h1 translate="no">{move || turma.get().map(|turma| turma.name())}</h1>
                <p>"Jogos do dia e uma tabela da semana"</p>
            </header>
            <h2>"Quem é você?"</h2>
            <div class="names" translate="no">
                <For
                    each=move || turma.get().map(|turma| turma.names()).unwrap_or_default()
                    key=Named::clone
                    children=chip
                />
            </div>
            <p class="aside or">"Não está na lista?"</p>
            <Form on_submit=submit on:input=move |_| tapped.set(None)>
                <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=typed />
                <button class="primary two-lines">
                    "ENTRAR NA TURMA " <small translate="no">{entering_as}</small>
                </button>
            </Form>
        </section>
        <ShowLet some=namesake let((person, name))>
            <Dialog title="Esse nome já está na turma" on_close=move || namesake.set(None)>
                <p>
                    "Você é " <b>
                        <bdi translate="no">{name}</bdi>
                    </b> "?"
                </p>
                <button class="primary" on:click=move |_| join_as(person)>
                    "SIM, SOU EU"
                </button>
                <Form on_submit=join_as_new>
                    <button>"NÃO, SOU OUTRA PESSOA"</button>
                </Form>
            </Dialog>
        </ShowLet>
    }
}
