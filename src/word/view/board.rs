use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;
use rules::settings::MARK_CONTRADICTIONS;
use rules::word::clue::explain;
use rules::word::draft::{Draft, Key};
use rules::word::letters::{LENGTH, upper};
use rules::word::marks::{Mark, Row};
use rules::word::telling::mark_name;

use super::field::focus_field;
use super::place::{Place, follow_arrows};
use crate::ui::{live, mark_hook};
use crate::word::state::{Feedback, Table, WordState};

#[derive(Clone, Copy, Default)]
struct Cell {
    letter: Option<char>,
    mark: Option<Mark>,
    has_cursor: bool,
    contradicts: bool,
}

/// `explanation` gets the reason for the colour of the played tile that has the focus.
#[component]
pub fn Boards(state: WordState, explanation: RwSignal<String>) -> impl IntoView {
    let explain_tile = move |event: &Event| {
        let text = Place::of(event, "td").and_then(|Place { board, row, column }| {
            Some(explain(*state.game()?.rows_by_board().get(board)?.get(row)?, column))
        });
        explanation.set(text.unwrap_or_default());
    };
    let press = move |event: MouseEvent| match Place::of(&event, ".current td") {
        Some(place) => {
            state.press(Key::MoveTo(place.column));
            focus_field(state);
        }
        None => explain_tile(&event),
    };
    // Playing on ends an explanation. On a touch screen the tile keeps the focus all along.
    Effect::new(move || {
        _ = (state.game(), state.draft(), state.feedback());
        crate::services::set_if_changed(explanation, String::new());
    });

    let warns = Memo::new(move |_| state.services.store.setting(MARK_CONTRADICTIONS));
    let pairs = move || {
        let is_laid = matches!(state.table(), Table::Loading | Table::Set(_));
        let count = if is_laid { state.route().boards().count() } else { 0 };
        (0..count)
            .step_by(2)
            .map(|first| pair(state, first..count.min(first + 2), warns))
            .collect_view()
    };

    view! {
        <div
            class="boards"
            on:click=press
            on:focusin=move |event| explain_tile(&event)
            on:focusout=move |_| explanation.set(String::new())
            on:keydown=follow_arrows
        >
            {live(pairs)}
        </div>
    }
}

/// Boards that stand side by side on a phone, and whose rows line up.
/// Plain functions, so that a move patches the cells that are there instead of making new ones.
fn pair(state: WordState, boards: std::ops::Range<usize>, warns: Memo<bool>) -> impl IntoView {
    let rows = |board| state.game()?.rows_by_board().into_iter().nth(board);
    let played: Vec<_> = boards.clone().map(|board| rows(board).unwrap_or_default()).collect();
    let longest = played.iter().map(Vec::len).max().unwrap_or(0);
    let is_solved = played.iter().all(|rows| is_solved(rows));
    let in_use = longest + state.early_guesses().len() + usize::from(!is_solved);
    let tables = boards.zip(&played).map(|(index, rows)| board(state, index, rows, in_use, warns));
    view! { <div class="pair" data-solved=is_solved>{tables.collect_view()}</div> }
}

fn is_solved(rows: &[Row]) -> bool {
    rows.last().is_some_and(|row| row.is_solved())
}

fn board(
    state: WordState,
    index: usize,
    played: &[Row],
    in_use: usize,
    warns: Memo<bool>,
) -> AnyView {
    let (early, is_solved) = (state.early_guesses(), is_solved(played));
    let tries = state.game().map_or(0, |game| game.guesses().len());
    let row = |row: usize| {
        let place = Place { board: index, row, column: 0 };
        let (class, cells) = match (played.get(row), early.get(row)) {
            (Some(&marks), _) => {
                let is_new = row + 1 == tries && untrack(|| state.feedback()) == Feedback::Played;
                (if is_new { "flip" } else { "" }, played_cells(state, marks))
            }
            (_, Some(sent)) => ("", draft_cells(sent)),
            _ if row >= in_use => ("unused", Default::default()),
            _ if is_solved => ("", Default::default()),
            _ => return live(move || current_row(state, place, warns.get())),
        };
        table_row(class, cells, place, row + 1 == played.len())
    };

    let label = format!("Palavra {}{}", index + 1, if is_solved { ", descoberta" } else { "" });
    view! {
        <table data-testid="board" aria-label=label data-solved=is_solved>
            <tbody>{(0..state.route().boards().tries()).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// The only part of a board that a keystroke touches.
fn current_row(state: WordState, place: Place, warns: bool) -> AnyView {
    let class = match state.feedback() {
        // Two names for one animation: changing the name is what restarts it.
        Feedback::Refused { times, .. } => ["current shake", "current shake-again"][times % 2],
        _ if state.is_unknown_word() => "current unknown",
        _ => "current",
    };
    let (draft, session) = (state.draft(), warns.then(|| state.session()).flatten());
    let mut cells = draft_cells(&draft);
    for (position, cell) in cells.iter_mut().enumerate() {
        cell.has_cursor = position == draft.cursor();
        cell.contradicts =
            session.as_ref().is_some_and(|it| it.contradicts(place.board, &draft, position));
    }
    table_row(class, cells, place, false)
}

/// Tab stops once on each board, and the arrows go on from there.
fn table_row(class: &'static str, cells: [Cell; LENGTH], place: Place, has_stop: bool) -> AnyView {
    let cell =
        |(column, cell)| table_cell(cell, Place { column, ..place }, has_stop && column == 0);
    view! { <tr class=class>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
        .into_any()
}

fn played_cells(state: WordState, row: Row) -> [Cell; LENGTH] {
    let spelling = state.speller().map(|speller| speller.spell(row.guess));
    std::array::from_fn(|position| Cell {
        letter: spelling.map(|letters| letters[position]),
        mark: Some(row.marks[position]),
        ..Cell::default()
    })
}

fn draft_cells(draft: &Draft) -> [Cell; LENGTH] {
    std::array::from_fn(|position| Cell { letter: draft.tile(position), ..Cell::default() })
}

fn table_cell(cell: Cell, place: Place, is_tab_stop: bool) -> impl IntoView {
    let letter: String = cell.letter.map(upper).into_iter().collect();
    let said = cell.mark.map(mark_name).or(cell.contradicts.then_some("contraria uma pista"));
    let label = said.map(|said| format!("{letter}, {said}"));
    view! {
        <td
            id=place.id()
            data-mark=cell.mark.map(mark_hook)
            data-typed=cell.letter.is_some() && cell.mark.is_none()
            data-cursor=cell.has_cursor
            data-contradicts=cell.contradicts
            tabindex=cell.mark.map(|_| if is_tab_stop { "0" } else { "-1" })
            aria-label=label
        >
            {letter}
        </td>
    }
}
