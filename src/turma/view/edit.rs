//! What a player can change in a turma.

use leptos::prelude::*;
use rules::links::Place;
use rules::turma::{MEMBER_NAME_LIMIT, MemberId, Membership};

use super::entering::{CreateForm, NameForm, NameInput};
use crate::platform::dom;
use crate::services::use_services;
use crate::turma::state::{Turmas, use_turmas};
use crate::ui::{DailySwitches, DialogButton, Switch};

#[component]
pub fn Edit() -> impl IntoView {
    let (services, turmas) = (use_services(), use_turmas());
    let is =
        move |test: fn(&Membership) -> bool| move || turmas.shown.read().as_ref().is_some_and(test);
    let is_shown = move |id| {
        Signal::derive(move || turmas.shown.get().is_some_and(|it| !it.hidden.contains(&id)))
    };
    // It is a link too, since a reload of the turma's own would bring it back.
    let leave = move |_| {
        if let Some(membership) = turmas.shown.get() {
            services.store.forget_turma(membership.turma.id);
        }
    };

    view! {
        <Show when=is(|membership| membership.me().is_some())><Rename /></Show>
        <Show when=is(Membership::is_maker)><CountedGames /></Show>
        <Show when=move || !others(turmas).is_empty()>
            <h3>"Quem aparece na sua tabela"</h3>
            <div translate="no">
                <For each=move || others(turmas) key=|other| other.clone() let((id, name))>
                    <Switch label=name is_on=is_shown(id) on_toggle=Callback::new(move |_| _ = turmas.change(|it| it.toggle_hidden(id))) />
                </For>
            </div>
        </Show>
        <div class="actions">
            <ClaimButton />
            <DialogButton label="NOVA TURMA" title="Nova turma"><CreateForm /></DialogButton>
            <DialogButton label="SAIR DA TURMA" title="Sair da turma?">
                <p>"A turma some deste aparelho e do seu link do dia. Seu nome fica na tabela dos outros por até 60 dias."</p>
                <div class="actions even">
                    <button data-closes>"CANCELAR"</button>
                    <a class="button danger" href=Place::Turma.hash() on:click=leave>"SIM, SAIR"</a>
                </div>
            </DialogButton>
        </div>
    }
}

/// Everyone but the player, hidden or not, in an order that hiding does not change.
fn others(turmas: Turmas) -> Vec<(MemberId, String)> {
    let Some(table) = turmas.table.get() else {
        return Vec::new();
    };
    let mut rows =
        Vec::from_iter(table.rows.into_iter().chain(table.hidden).filter(|row| !row.is_me));
    rows.sort_by(|one, other| one.name.cmp(&other.name));
    rows.into_iter().map(|row| (row.id, row.name)).collect()
}

#[component]
fn Rename() -> impl IntoView {
    let (turmas, platform) = (use_turmas(), use_services().platform);
    let own = turmas
        .shown
        .get_untracked()
        .and_then(|it| Some(it.turma.members.get(&it.me()?)?.name.1.clone()));
    let name = RwSignal::new(own.unwrap_or_default());
    let rename = move |()| {
        turmas
            .change(|membership| membership.rename(&platform.normalize(&name.get())))
            .unwrap_or(Ok(()))
    };
    view! {
        <NameForm action="MUDAR MEU NOME" on_submit=Callback::new(rename)>
            <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=name />
        </NameForm>
    }
}

#[component]
fn CountedGames() -> impl IntoView {
    let turmas = use_turmas();
    let counted =
        move || turmas.shown.get().map(|it| it.turma.charter.games.modes()).unwrap_or_default();
    let toggle = Callback::new(move |(daily, _)| {
        _ = turmas.change(|membership| membership.toggle_game(daily))
    });
    view! {
        <h3>"Jogos que valem pontos"</h3>
        <DailySwitches chosen=Signal::derive(counted) on_toggle=toggle />
    }
}

/// For a player who is in the table already, from another device or another browser.
#[component]
pub fn ClaimButton() -> impl IntoView {
    let turmas = use_turmas();
    let claim = move |id| {
        dom::close_dialogs();
        turmas.change(|membership| membership.claim(id));
    };
    view! {
        <Show when=move || !others(turmas).is_empty()>
            <DialogButton label="SOU EU, DE OUTRO APARELHO" title="Qual destes é você?">
                <p>"Seus pontos daqui e de lá viram uma linha só, na tabela de todos. Não dá para desfazer."</p>
                <For each=move || others(turmas) key=|other| other.clone() let((id, name))>
                    <button on:click=move |_| claim(id)>"SOU EU: " <bdi translate="no">{name}</bdi></button>
                </For>
            </DialogButton>
        </Show>
    }
}
