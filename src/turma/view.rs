//! A turma's page.

mod edit;
mod entering;
mod lines;
mod paste_box;
mod tables;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::links::Place;
use rules::text::counted;
use rules::turma::Role;

use super::state::use_turmas;
use crate::platform::dom;
use crate::services::use_services;
use crate::ui::{DialogButton, Icon, Keyed, Picker, ShareOutcome, Sharing, Text, icon};
use edit::Edit;
use entering::{CreateForm, Invitation, JoinForm};
pub use lines::{OthersLine, PlaceLine};
use paste_box::PasteBox;
use tables::{Champion, Ranking, TodayTable};

#[component]
pub fn TurmaPage() -> impl IntoView {
    let (services, turmas) = (use_services(), use_turmas());
    turmas.take_link();
    // Entering and leaving remove the button that had the focus.
    let standing = Memo::new(move |_| turmas.shown.get().map(|it| (it.turma.id, it.role)));
    let refocus = move || {
        spawn_local(async move {
            services.platform.sleep(0).await;
            if dom::find(".turma :focus").is_none() {
                dom::focus(".turma h1");
            }
        });
    };
    Effect::watch(move || standing.get(), move |_, _, _| refocus(), false);
    let start = || {
        view! {
            <h1 tabindex="-1">"Turma"</h1>
            <p>"Uma tabela da semana para a família ou os amigos. Ela viaja no link que você manda com o seu dia, sem cadastro."</p>
            <CreateForm />
        }
    };

    view! {
        <div class="sheet turma">
            <Keyed value=move || turmas.refusal.get() let:refusal>
                <p class="report" role="alert">{refusal.to_string()}</p>
            </Keyed>
            <Show when=move || turmas.shown.read().is_some() fallback=start><Turma /></Show>
            <PasteBox />
        </div>
    }
}

#[component]
fn Turma() -> impl IntoView {
    let (services, turmas, sharing) = (use_services(), use_turmas(), Sharing::new());
    let role = Memo::new(move |_| turmas.shown.get().map(|membership| membership.role));
    let is_member = move || matches!(role.get(), Some(Role::Member(_)));
    let name = move || turmas.shown.get().map(|it| it.turma.charter.name).unwrap_or_default();
    let table = turmas.table;
    let size =
        move || table.get().map(|table| counted(table.rows.len(), "pessoa")).unwrap_or_default();
    let choices = move || {
        let choices = turmas.all.get().into_iter().map(|it| (it.turma.id, it.turma.charter.name));
        Some(Vec::from_iter(choices)).filter(|choices| choices.len() > 1)
    };
    let shown_id = move || turmas.shown.get().map_or(0, |membership| membership.turma.id);

    view! {
        <Keyed value=choices let:options>
            <Picker label="Turma" options chosen=shown_id on_pick=move |id| services.store.choose_turma(id) />
        </Keyed>
        <div class="split">
            <div>
                <h1 tabindex="-1" translate="no"><Text text=name /></h1>
                <p class="aside"><Text text=size /></p>
            </div>
            <Show when=move || role.get() != Some(Role::Invited)>
                <DialogButton label="EDITAR" title="Editar a turma"><Edit /></DialogButton>
            </Show>
        </div>
        <Show when=move || role.get() == Some(Role::Invited) fallback=move || view! { <Keyed value=move || table.get()?.champion() let:champion><Champion champion /></Keyed> }>
            <Invitation />
        </Show>
        <Keyed value=move || table.get() let:table>
            <TodayTable table=table.clone() />
            <Ranking table />
        </Keyed>
        <Show when=is_member>
            <button class="primary" on:click=move |_| sharing.share(turmas.day_text())><Icon path=icon::SHARE /> "COMPARTILHAR"</button>
        </Show>
        <ShareOutcome sharing />
        <Show when=move || role.get() == Some(Role::Looking)>
            <a class="button primary" href=Place::Today.hash()>"JOGAR"</a>
            <DialogButton label="QUERO ENTRAR" title="Entrar na turma"><JoinForm /></DialogButton>
        </Show>
    }
}
