use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::field::focus_field;
use super::tile::mark_hook;
use crate::ui::target_within;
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

#[component]
pub fn Boards(state: WordState) -> impl IntoView {
    let place_cursor = move |event: MouseEvent| {
        let cell = target_within(&event, ".current td");
        if let Some(position) =
            cell.and_then(|cell| cell.get_attribute("data-column")?.parse().ok())
        {
            state.change_draft(&|draft| draft.move_to(position));
            focus_field(state);
        }
    };
    let boards = move || {
        let count = if state.obstacle().is_some() { 0 } else { state.route().boards().count() };
        (0..count).map(|index| board(state, index)).collect_view()
    };

    view! { <div class="boards" on:click=place_cursor>{boards}</div> }
}

/// A plain function, so that a keystroke patches the cells that are there instead of making new ones.
fn board(state: WordState, index: usize) -> impl IntoView {
    let (boards, game) = (state.route().boards(), state.game());
    let game = game.filter(|game| game.boards() == boards);
    let played = game.as_ref().map(|game| game.rows(index)).unwrap_or_default();
    let tries = game.map_or(0, |game| game.guesses().len());
    let is_solved = played.last().is_some_and(|row| row.is_solved());

    let feedback = state.feedback();
    let row = |number: usize| match (played.get(number), &feedback) {
        (Some(&row), Feedback::Played) if number + 1 == tries => {
            table_row("flip", played_cells(state, row))
        }
        (Some(&row), _) => table_row("", played_cells(state, row)),
        (None, _) if is_solved || number > tries => table_row("unused", Default::default()),
        // Two names for one animation: changing the name is what restarts it.
        (None, Feedback::Refused { times, .. }) => {
            table_row(["current shake", "current shake-again"][times % 2], draft_cells(state))
        }
        (None, _) => table_row("current", draft_cells(state)),
    };
    let label = format!("Palavra {}{}", index + 1, if is_solved { ", descoberta" } else { "" });

    view! {
        <table data-testid="board" aria-label=label data-solved=is_solved>
            <tbody>{(0..boards.tries()).map(row).collect_view()}</tbody>
        </table>
    }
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

fn table_row(class: &'static str, cells: [Cell; LENGTH]) -> impl IntoView {
    let cell = |(column, cell): (usize, Cell)| {
        let letter: String = cell.letter.map(upper).into_iter().collect();
        let label = cell.mark.map(|mark| format!("{letter}, {}", mark_name(mark)));
        view! {
            <td
                data-column=["0", "1", "2", "3", "4"][column]
                data-mark=cell.mark.map(mark_hook)
                data-cursor=cell.has_cursor
                aria-label=label
            >
                {letter}
            </td>
        }
    };

    view! { <tr class=class>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
}
