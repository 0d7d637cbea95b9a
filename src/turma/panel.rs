//! A member's view of a turma: one game and one week at a time.

use leptos::prelude::*;
use rules::Mode;
use rules::turma::{Scoreboard, Week};

use super::Turmas;
use super::edit::EditTurma;
use super::share::ShareTable;
use super::table::WeekTable;
use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{
    Arrow, IconButton, Keyed, Lazy, Picker, Tabs, Text, ToggledDialog, game_slug, icon, lazy,
};

/// The symbol's id in `assets/emblems.html`. With a literal `href`, Leptos would compile the
/// element to static HTML and leave its tag as `use_`.
const TROPHY: &str = "#trophy";

/// The turma's table. `children` go between the table and the MANDAR A TABELA button.
#[component]
pub fn TurmaPanel(turmas: Turmas, id: u32, children: Children) -> impl IntoView {
    let today = use_services().today;
    let boards = use_records().scoreboards;
    let board = Signal::derive(move || boards.get().into_iter().find(|board| board.id == id));
    let chosen_game = RwSignal::new(None::<Mode>);
    let shows_last_week = RwSignal::new(false);

    let game = Signal::derive(move || {
        chosen_game
            .get()
            .or(board.get().as_ref().map(Scoreboard::main_game))
            .unwrap_or(Mode::USUAL_DAILY)
    });
    let last_monday = move || today.get().monday().plus(-7);
    let monday = move || {
        if shows_last_week.get() {
            last_monday()
        } else {
            today.get().monday()
        }
    };
    let week = Signal::derive(move || Some(board.get()?.week(game.get(), monday())));
    let champion = move || {
        let board = board.get().filter(|_| today.get().weekday() == 0)?;
        board.week(game.get(), last_monday()).best()
    };
    let games = Signal::derive(move || board.get().map(|board| board.games()).unwrap_or_default());
    let earlier_totals = move || {
        board
            .get()
            .and_then(|board| board.earlier_totals(monday()))
            .unwrap_or_default()
    };

    let turma_picker = move || {
        let options = boards
            .get()
            .into_iter()
            .map(|board| (board.id, board.name))
            .collect();
        view! { <Picker label="Turma" options chosen=move || id on_pick=move |id| turmas.show(id) /> }
    };
    let is_editing = RwSignal::new(false);

    view! {
        <ShowLet some=champion let:best>
            <button
                class="champion"
                data-testid="champion"
                on:click=move |_| shows_last_week.set(true)
            >
                <svg aria-hidden="true">
                    <use_ href=TROPHY />
                </svg>
                <span>
                    "Melhor da semana passada: " <b translate="no">{best}</b> " "
                    <small>"com os resultados que chegaram aqui"</small>
                </span>
            </button>
        </ShowLet>
        <Show when=move || { boards.read().len() > 1 }>
            <div translate="no">{turma_picker}</div>
        </Show>
        <section class="turma panel" data-game=move || game_slug(game.get())>
            <header>
                <h2 translate="no">{move || board.get().map(|board| board.name)}</h2>
                <IconButton
                    path=icon::PENCIL
                    label="EDITAR"
                    on_press=move || is_editing.set(true)
                />
                <ToggledDialog title="Editar a turma" is_open=is_editing>
                    <Lazy load=move || edit_turma(turmas, id) />
                </ToggledDialog>
                <WeekSwitch week shows_last_week />
            </header>
            <Tabs games chosen=game on_pick=move |game| chosen_game.set(Some(game)) />
            <Keyed value=move || Some((week.get()?, today.get())) let((week, today))>
                <WeekTable week today />
            </Keyed>
            <p class="aside earlier" translate="no">
                {earlier_totals}
            </p>
        </section>
        {children()}
        <ShareTable id week />
    }
}

lazy! {
    fn edit_turma(turmas: Turmas, id: u32) in extras { view! { <EditTurma turmas id /> } }
}

#[component]
fn WeekSwitch(week: Signal<Option<Week>>, shows_last_week: RwSignal<bool>) -> impl IntoView {
    let arrow = move |path, label, to_last_week: bool| {
        let next = move || (shows_last_week.get() != to_last_week).then_some(to_last_week);
        view! { <Arrow path label value=shows_last_week next /> }
    };
    let name = move || match week.get().filter(|_| shows_last_week.get()) {
        Some(week) => week.dates(),
        None => "Esta semana".into(),
    };
    view! {
        <div class="week-switch">
            {arrow(icon::PREVIOUS, "Semana passada", true)} <span aria-live="polite">
                <Text text=name />
            </span> {arrow(icon::NEXT, "Semana atual", false)}
        </div>
    }
}
