use leptos::prelude::*;
use rules::Mode;
use rules::turma::{MEMBER_NAME_LIMIT, PersonId, Role};

use super::name_form::{NameForm, NameInput};
use super::state::Turmas;
use crate::records::use_records;
use crate::services::{Services, use_services};
use crate::ui::{Dialog, Emblem, Keyed, aria};

type Named = (PersonId, String);

/// The player taps their name or types a new one. One button then joins, and starts the first game.
#[component]
pub fn Invitation(turmas: Turmas, id: u32) -> impl IntoView {
    let Services {
        platform,
        store,
        today,
        ..
    } = use_services();
    let records = use_records();
    let turma = turmas.shown;
    let tapped = RwSignal::new(None::<Named>);
    let typed = RwSignal::new(String::new());
    let namesake = RwSignal::new(None::<Named>);

    let start_playing = move || match records.dailies.read().next(None) {
        Some(daily) => platform.page().go_to(&daily.hash()),
        None => crate::platform::dom::close_dialogs(),
    };
    let join_as = move |person| {
        store
            .turmas()
            .change(id, |turma| turma.join_as(person, today.get()));
        start_playing();
    };
    let join_as_new = move || {
        let name = platform.device().normalize(&typed.get());
        let joined = store.turmas().change(id, |turma| {
            turma.join_as_new(&name, turmas.new_person_id(), today.get())
        });
        joined.unwrap_or(Ok(())).map(|()| start_playing())
    };
    let submit = move || {
        if let Some((person, _)) = tapped.get() {
            join_as(person);
            return Ok(());
        }
        namesake.set(
            turma
                .get()
                .and_then(|turma| turma.namesake(&platform.device().normalize(&typed.get()))),
        );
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
            <NameForm on_submit=submit on:input=move |_| tapped.set(None)>
                <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=typed />
                <button class="primary two-lines">
                    "ENTRAR NA TURMA " <small translate="no">{entering_as}</small>
                </button>
            </NameForm>
        </section>
        <Keyed value=move || namesake.get() let((person, name))>
            <Dialog title="Esse nome já está na turma" on_close=move || namesake.set(None)>
                <p>
                    "Você é " <b>
                        <bdi translate="no">{name}</bdi>
                    </b> "?"
                </p>
                <button class="primary" on:click=move |_| join_as(person)>
                    "SIM, SOU EU"
                </button>
                <NameForm on_submit=join_as_new>
                    <button>"NÃO, SOU OUTRA PESSOA"</button>
                </NameForm>
            </Dialog>
        </Keyed>
    }
}
