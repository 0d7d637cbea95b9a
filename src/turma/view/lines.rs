//! The turma, on other screens.

use leptos::prelude::*;
use rules::links::Place;
use rules::turma::Table;
use rules::{Day, Mode};

use crate::services::use_services;
use crate::turma::state::use_turmas;
use crate::ui::{Icon, Keyed, icon};

/// The player's place, or the way to start a turma.
#[component]
pub fn PlaceLine() -> impl IntoView {
    let (turmas, today) = (use_turmas(), use_services().today);
    let place = move || {
        let place = turmas
            .joined
            .get()
            .and_then(|membership| Table::of(&membership, today.get()).my_place());
        place.or(Some(("Turma".into(), ": jogue com a família".into())))
    };
    let which = move || {
        let joined = turmas.all.read().iter().filter(|it| it.me().is_some()).count();
        Some(turmas.joined.get()?.turma.charter.name).filter(|_| joined > 1)
    };
    view! {
        <a class="strip place" href=Place::Turma.hash()>
            <Icon path=icon::PEOPLE />
            <span>
                <Keyed value=place let((place, meaning))><b>{place}</b><span>{meaning}</span></Keyed>
                <Keyed value=which let:name><span translate="no">{format!(" ({name})")}</span></Keyed>
            </span>
            <Icon path=icon::NEXT />
        </a>
    }
}

/// How the others did in that daily.
#[component]
pub fn OthersLine(mode: Mode, day: Day) -> impl IntoView {
    let turmas = use_turmas();
    let others = move || {
        let membership = turmas.joined.get()?;
        Table::of(&membership, day).others_in(mode)
    };
    view! {
        <Keyed value=others let:others>
            <p class="others" translate="no"><Icon path=icon::PEOPLE /> {others}</p>
        </Keyed>
    }
}
