use std::ops::Range;

use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;
use rules::word::{Key, explain, is_solved};

use super::answer::Answer;
use super::field::focus_field;
use super::place::{TilePosition, follow_arrows};
use super::row::BoardRow;
use crate::services::{on_change, set_if_changed};
use crate::ui::Keyed;
use crate::word::state::use_word_state;

/// `explanation` gets the reason for the colour of the played tile that has the focus.
#[component]
pub fn BoardGrid(explanation: RwSignal<String>) -> impl IntoView {
    let state = use_word_state();
    let explain_tile = move |event: &Event| {
        let text = TilePosition::of(event, "td").and_then(|TilePosition { board, row, column }| {
            Some(explain(*state.rows.read().get(board)?.get(row)?, column))
        });
        explanation.set(text.unwrap_or_default());
    };
    let press = move |event: MouseEvent| match TilePosition::of(&event, ".current td") {
        Some(place) => {
            state.press(Key::MoveTo(place.column));
            focus_field(state);
        }
        None => explain_tile(&event),
    };
    // Any key clears the explanation. Losing the focus would not do, since a tapped tile keeps it.
    let clear = move || set_if_changed(explanation, String::new());
    on_change(state.game, clear);
    on_change(state.draft, clear);
    on_change(state.feedback, clear);

    let count = state.boards.count();
    let pair = |first| view! { <Pair boards=first..count.min(first + 2) /> };

    view! {
        <div
            class="boards"
            on:click=press
            on:focusin=move |event| explain_tile(&event)
            on:focusout=move |_| clear()
            on:keydown=follow_arrows
        >
            {(0..count).step_by(2).map(pair).collect_view()}
        </div>
    }
}

/// Boards that stand side by side on a phone, and whose rows line up.
#[component]
fn Pair(boards: Range<usize>) -> impl IntoView {
    let state = use_word_state();
    let Range { start, end } = boards;
    let played = move || state.rows.read().get(start..end).map(<[_]>::to_vec);
    let are_solved = Memo::new(move |_| {
        played().is_some_and(|boards| boards.iter().all(|rows| is_solved(rows)))
    });
    let rows_in_use = Memo::new(move |_| {
        let longest = played().iter().flatten().map(Vec::len).max().unwrap_or(0);
        longest + state.waiting.read().len() + usize::from(!are_solved.get())
    });

    view! {
        <div class="pair" data-solved=move || are_solved.get()>
            {boards.map(|board| view! { <Board board rows_in_use /> }).collect_view()}
        </div>
    }
}

#[component]
fn Board(board: usize, rows_in_use: Memo<usize>) -> impl IntoView {
    let state = use_word_state();
    let solved = Memo::new(move |_| {
        state
            .rows
            .read()
            .get(board)
            .is_some_and(|rows| is_solved(rows))
    });
    let label = move || {
        format!(
            "Palavra {}{}",
            board + 1,
            if solved.get() { ", descoberta" } else { "" }
        )
    };
    let answer = move || state.finished.get()?.puzzle().answers().get(board).copied();
    let rows = (0..state.boards.tries()).map(|row| view! { <BoardRow board row rows_in_use /> });

    view! {
        <div class="board">
            <table
                data-testid="board"
                translate="no"
                aria-label=label
                data-solved=move || solved.get()
            >
                <tbody>{rows.collect_view()}</tbody>
            </table>
            <Keyed value=answer let:word>
                <Answer word is_missed=!solved.get() />
            </Keyed>
        </div>
    }
}
