//! Today's tries and the week's points, in one table.

use leptos::prelude::*;
use rules::Mode;
use rules::text::counted;
use rules::turma::{Role, Row, Table, tries_for};

use super::edit::Edit;
use super::state::use_turmas;
use crate::records::use_records;
use crate::ui::{DialogButton, Emblem, Icon, Keyed, Lazy, Picker, Text, aria, hue, icon, lazy};

#[component]
pub fn TablePanel() -> impl IntoView {
    let turmas = use_turmas();
    let is_member = move || turmas.role() == Some(Role::Member);
    let guests_title = move || {
        let title = move || turmas.table.get().map(|it| it.who_has_played()).unwrap_or_default();
        view! {
            <h2 translate="no">
                <Text text=title />
            </h2>
        }
    };
    view! {
        <section class="panel turma">
            <header class="split">
                <Show when=is_member fallback=guests_title>
                    <Title />
                    <DialogButton label="EDITAR" title="Editar a turma">
                        <Lazy load=edit_turma />
                    </DialogButton>
                </Show>
            </header>
            <div class="standing legend-row" aria-hidden="true">
                <span>"Tentativas de hoje"</span>
                <span class="figures-of-day">
                    {Mode::DAILIES
                        .map(|mode| {
                            view! {
                                <span>
                                    <Emblem mode />
                                </span>
                            }
                        })} <span>"Semana"</span>
                </span>
            </div>
            <Standings are_away=false />
            <Away />
        </section>
    }
}

lazy! {
    fn edit_turma() in extras { view! { <Edit /> } }
}

/// The turma's name or, with several, a tab for each.
#[component]
fn Title() -> impl IntoView {
    let (turmas, joined) = (use_turmas(), use_records().joined);
    let names =
        move || Some(Vec::from_iter(joined.read().iter().map(|it| (it.turma.id, it.name()))));
    let shown = move || turmas.shown.get().map_or(0, |shown| shown.turma.id);
    let title = move |options: Vec<(u32, String)>| {
        match &options[..] {
        [(_, name)] => view! { <h2>{name.clone()}</h2> }.into_any(),
        _ => view! { <Picker label="Turma" options chosen=shown on_pick=move |id| turmas.show(id) /> }.into_any(),
    }
    };
    view! {
        <div translate="no">
            <Keyed value=names children=title />
        </div>
    }
}

#[component]
fn Away() -> impl IntoView {
    let (turmas, is_open) = (use_turmas(), RwSignal::new(false));
    let count = move || Some(turmas.table.get()?.shown(true).len()).filter(|&count| count > 0);
    view! {
        <Keyed value=count let:count>
            <button
                class="quiet away"
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            >
                {counted(count, "ausente")}
                <Icon path=icon::EXPAND />
            </button>
            <Show when=move || is_open.get()>
                <Standings are_away=true />
            </Show>
        </Keyed>
    }
}

#[component]
fn Standings(are_away: bool) -> impl IntoView {
    let turmas = use_turmas();
    let rows = move |table: Table| {
        table.shown(are_away).iter().map(|row| standing(&table, row)).collect_view()
    };
    view! {
        <ul>
            <Keyed value=move || turmas.table.get() children=rows />
        </ul>
    }
}

fn standing(table: &Table, row: &Row) -> AnyView {
    let today = match table.silence(row) {
        Some(silence) => view! { <small class="silent">{silence}</small> }.into_any(),
        None => Mode::DAILIES.map(|daily| tries(table, row, daily)).into_any(),
    };
    view! {
        <li class="standing" data-testid="standing" data-me=row.is_me>
            <b>
                <bdi translate="no">{row.name.clone()}</bdi>
                {row.is_me.then(|| view! { <small>" (você)"</small> })}
            </b>
            " "
            <span class="figures-of-day">
                {today} " " <span>
                    <span class="spoken">"Pontos na semana: "</span>
                    <strong data-testid="points">{row.points}</strong>
                </span>
            </span>
        </li>
    }
    .into_any()
}

/// A number is a win, a cross a loss and a dot "not yet".
fn tries(table: &Table, row: &Row, daily: Mode) -> impl IntoView + use<> {
    let (status, shown, said) = match table.points_today(row, daily).map(|it| tries_for(daily, it))
    {
        None => ("open", String::new(), "sem resultado".into()),
        Some(None) => ("lost", "×".into(), "perdeu".into()),
        Some(Some(tries)) if table.is_best_today(row, daily) => {
            ("best", tries.to_string(), format!("acertou em {tries}, o melhor do dia"))
        }
        Some(Some(tries)) => ("won", tries.to_string(), format!("acertou em {tries}")),
    };
    let label = format!("{}: {said}", daily.game_name());
    view! {
        <span role="img" aria-label=label data-game=hue(daily) data-score=status>
            {shown}
        </span>
    }
}
