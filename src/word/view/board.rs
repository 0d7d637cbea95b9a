use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;

use super::field::focus_field;
use super::place::{Place, follow_arrows};
use super::tile::mark_hook;
use crate::ui::live;
use crate::word::clue::explain;
use crate::word::letters::{LENGTH, upper};
use crate::word::marks::{Mark, Row};
use crate::word::state::{Feedback, WordState};
use crate::word::telling::mark_name;

#[derive(Clone, Copy, Default)]
struct Cell {
    letter: Option<char>,
    mark: Option<Mark>,
    has_cursor: bool,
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
            state.change_draft(&|draft| draft.move_to(place.column));
            focus_field(state);
        }
        None => explain_tile(&event),
    };
    // Playing on ends an explanation. On a touch screen the tile keeps the focus all along.
    Effect::new(move || {
        _ = (state.game(), state.draft(), state.feedback());
        explanation.set(String::new());
    });
    let boards = move || {
        let count = if state.obstacle().is_some() { 0 } else { state.route().boards().count() };
        (0..count).map(|index| board(state, index)).collect_view()
    };

    view! {
        <div
            class="boards"
            on:click=press
            on:focusin=move |event| explain_tile(&event)
            on:focusout=move |_| explanation.set(String::new())
            on:keydown=follow_arrows
        >
            {live(boards)}
        </div>
    }
}

/// A plain function, so that a move patches the cells that are there instead of making new ones.
fn board(state: WordState, index: usize) -> impl IntoView {
    let (boards, game) = (state.route().boards(), state.game());
    let game = game.filter(|game| game.boards() == boards);
    let played = game.as_ref().map(|game| game.rows(index)).unwrap_or_default();
    let tries = game.map_or(0, |game| game.guesses().len());
    let is_solved = played.last().is_some_and(|row| row.is_solved());

    let row = |row: usize| {
        let place = Place { board: index, row, column: 0 };
        let (class, cells) = match played.get(row) {
            Some(&marks) => {
                let is_new = row + 1 == tries && untrack(|| state.feedback()) == Feedback::Played;
                (if is_new { "flip" } else { "" }, played_cells(state, marks))
            }
            None if is_solved || row > tries => ("unused", Default::default()),
            None => return live(move || current_row(state, place)),
        };
        table_row(class, cells, place, row + 1 == played.len())
    };
    let label = format!("Palavra {}{}", index + 1, if is_solved { ", descoberta" } else { "" });

    view! {
        <table data-testid="board" aria-label=label data-solved=is_solved>
            <tbody>{(0..boards.tries()).map(row).collect_view()}</tbody>
        </table>
    }
}

/// The only part of a board that a keystroke touches.
fn current_row(state: WordState, place: Place) -> AnyView {
    let class = match state.feedback() {
        // Two names for one animation: changing the name is what restarts it.
        Feedback::Refused { times, .. } => ["current shake", "current shake-again"][times % 2],
        _ => "current",
    };
    table_row(class, draft_cells(state), place, false)
}

/// Tab stops once on each board, and the arrows go on from there.
fn table_row(class: &'static str, cells: [Cell; LENGTH], place: Place, has_stop: bool) -> AnyView {
    let cell =
        |(column, cell)| table_cell(cell, Place { column, ..place }, has_stop && column == 0);
    view! { <tr class=class>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
        .into_any()
}

fn played_cells(state: WordState, row: Row) -> [Cell; LENGTH] {
    let spelling = state.lexicon().map(|lexicon| lexicon.spell(row.guess));
    std::array::from_fn(|position| Cell {
        letter: spelling.map(|letters| letters[position]),
        mark: Some(row.marks[position]),
        has_cursor: false,
    })
}

fn draft_cells(state: WordState) -> [Cell; LENGTH] {
    let draft = state.draft();
    std::array::from_fn(|position| Cell {
        letter: draft.tile(position),
        mark: None,
        has_cursor: position == draft.cursor(),
    })
}

fn table_cell(cell: Cell, place: Place, is_tab_stop: bool) -> impl IntoView {
    let letter: String = cell.letter.map(upper).into_iter().collect();
    let label = cell.mark.map(|mark| format!("{letter}, {}", mark_name(mark)));

    view! {
        <td
            id=place.id()
            data-mark=cell.mark.map(mark_hook)
            data-cursor=cell.has_cursor
            tabindex=cell.mark.map(|_| if is_tab_stop { "0" } else { "-1" })
            aria-label=label
        >
            {letter}
        </td>
    }
}
