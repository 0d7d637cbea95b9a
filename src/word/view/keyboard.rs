//! The on-screen keyboard. Each key's `value` is what it types.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use rules::word::draft::Key;
use rules::word::letters::Letter;
use rules::word::marks::{Row, best_mark, is_spent};
use rules::word::telling::{board_prefix, mark_name};

use super::field::focus_field;
use crate::platform::dom::target_within;
use crate::ui::{Icon, keep_focus, live, mark_hook};
use crate::word::state::WordState;

#[component]
pub fn Keyboard(state: WordState) -> impl IntoView {
    let keys = move |letters: &'static str| {
        live(move || {
            let boards = state.game().map(|game| game.rows_by_board()).unwrap_or_default();
            let letters = letters.chars().filter_map(Letter::fold);
            letters.map(|letter| key(letter, &boards)).collect_view()
        })
    };

    let press = move |event: MouseEvent| {
        let Some(button) = target_within(&event, "button") else { return };
        let value = button.get_attribute("value").and_then(|value| value.chars().next());
        value.inspect(|&value| state.press(Key::from_value(value)));
        // After a click, Enter must send the word. Someone tabbing through the keys stays put.
        if event.detail() > 0 || value.is_none() {
            focus_field(state);
        }
    };

    view! {
        <div class="keyboard" role="group" aria-label="Teclado" on:click=press on:mousedown=keep_focus>
            <div>{keys("qwertyuiop")}</div>
            <div>
                {keys("asdfghjkl")}
                <button type="button" class="wide" value=Key::BACKSPACE.to_string() aria-label="Apagar">
                    {Icon::BACKSPACE.view()}
                </button>
            </div>
            <div>
                <button type="button" class="lesser" value=Key::CLEAR.to_string()>"LIMPAR"</button>
                {keys("zxcvbnm")}
                <button class="primary wide" disabled=move || state.draft().word().is_none()>
                    "ENVIAR"
                </button>
            </div>
        </div>
    }
}

/// With several boards, the key is split into one part for each, laid out as the boards are.
fn key(letter: Letter, boards: &[Vec<Row>]) -> impl IntoView + use<> {
    let marks: Vec<_> = boards.iter().map(|rows| best_mark(rows, letter)).collect();
    let mut label = letter.to_string();
    for (board, mark) in marks.iter().enumerate() {
        if let Some(mark) = *mark {
            label.extend([", ", &board_prefix(board, boards.len()), mark_name(mark)]);
        }
    }
    let (whole, parts) = if let [only] = marks[..] { (only, Vec::new()) } else { (None, marks) };
    let part = |(mark, rows): (Option<_>, &Vec<Row>)| {
        let is_solved = rows.last().is_some_and(|row| row.is_solved());
        view! { <i data-part=mark.map(mark_hook) data-solved=is_solved /> }
    };

    view! {
        <button
            type="button"
            value=letter.to_char().to_string()
            data-key=letter.to_char().to_string()
            data-mark=whole.map(mark_hook)
            data-spent=is_spent(boards, letter)
            aria-label=label
        >
            {parts.into_iter().zip(boards).map(part).collect_view()}
            <span>{letter.to_string()}</span>
        </button>
    }
}
