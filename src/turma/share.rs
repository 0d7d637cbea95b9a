//! The turma at the end of a game.

use leptos::prelude::*;
use rules::turma::{Membership, Table};
use rules::{Day, Mode};

use super::state::use_turmas;
use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Dialog, Icon, Keyed, Sharing, icon};

/// Shares the day's post. It names the player's turma or, with several, asks which each time.
#[component]
pub fn ShareDay(sharing: Sharing, class: &'static str) -> impl IntoView {
    let (turmas, joined, today) = (use_turmas(), use_records().joined, use_services().today);
    let (is_asking, refusal) = (RwSignal::new(false), RwSignal::new(None));
    let send = move |turma: Option<&Membership>| {
        refusal.set(turmas.day_text(turma).map(|text| sharing.share(text)).err());
    };
    let press = move |_| match &joined.get()[..] {
        [_, _, ..] => is_asking.set(true),
        one_or_none => send(one_or_none.first()),
    };
    let destination = move || match &joined.read()[..] {
        [] => None,
        [turma] => Some(format!("com {}", turma.name())),
        _ => Some("escolher a turma".into()),
    };
    let choice = move |turma: Membership| {
        let (name, company) = (turma.name(), Table::of(&turma, today.get()).company());
        view! {
            <button class="choice" data-closes translate="no" on:click=move |_| send(Some(&turma))>
                {name}
                " "
                <small>{company}</small>
            </button>
        }
    };

    view! {
        <button class=format!("{class} two-lines") on:click=press>
            <span>
                <Icon path=icon::SHARE />
                "COMPARTILHAR"
            </span>
            <Keyed value=destination let:destination>
                " "
                <small translate="no">{destination}</small>
            </Keyed>
        </button>
        <Keyed value=move || refusal.get() let:refusal>
            <p class="problem" role="alert">
                {refusal.to_string()}
            </p>
        </Keyed>
        <Show when=move || is_asking.get()>
            <Dialog title="Compartilhar com qual turma?" on_close=move || is_asking.set(false)>
                <p class="aside">"O link leva os nomes e os pontos dela."</p>
                {move || joined.get().into_iter().map(choice).collect_view()}
            </Dialog>
        </Show>
    }
}

/// How the others did in that daily.
#[component]
pub fn OthersLine(mode: Mode, day: Day) -> impl IntoView {
    let turmas = use_turmas();
    let others = move || Table::of(turmas.shown.read().as_ref()?, day).others_in(mode);
    view! {
        <Keyed value=others let:others>
            <p class="others" translate="no">
                <Icon path=icon::PEOPLE />
                {others}
            </p>
        </Keyed>
    }
}
