//! The on-screen keyboard.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::field::focus_field;
use super::tile::mark_hook;
use crate::ui::{Icon, live, target_within};
use crate::word::draft::Draft;
use crate::word::letters::Letter;
use crate::word::marks::{Row, best_mark};
use crate::word::state::WordState;
use crate::word::telling::{board_prefix, mark_name};

#[component]
pub fn Keyboard(state: WordState) -> impl IntoView {
    let keys = move |letters: &'static str| {
        move || {
            let boards = state.game().map(|game| game.rows_by_board()).unwrap_or_default();
            letters
                .chars()
                .filter_map(Letter::fold)
                .map(|letter| key(letter, &boards))
                .collect_view()
        }
    };
    let press = move |event: MouseEvent| {
        let Some(button) = target_within(&event, "button") else { return };
        match (button.get_attribute("data-key"), button.get_attribute("data-action").as_deref()) {
            (Some(key), _) => {
                state.change_draft(&|draft| key.chars().for_each(|c| draft.type_letter(c)))
            }
            (_, Some("backspace")) => state.change_draft(&Draft::backspace),
            (_, Some("clear")) => state.change_draft(&|draft| *draft = Draft::default()),
            _ => {}
        }
        // After a click, Enter must send the word. Someone tabbing through the keys stays put.
        if event.detail() > 0 || button.has_attribute("data-sends") {
            focus_field(state);
        }
    };

    view! {
        <div class="keyboard" role="group" aria-label="Teclado" on:click=press on:mousedown=|event| event.prevent_default()>
            <div>{live(keys("qwertyuiop"))}</div>
            <div>
                {live(keys("asdfghjkl"))}
                <button type="button" data-action="backspace" aria-label="Apagar">
                    {Icon::BACKSPACE.view()}
                </button>
            </div>
            <div>
                <button type="button" class="wide" data-action="clear">"LIMPAR"</button>
                {live(keys("zxcvbnm"))}
                <button class="primary wide" data-sends disabled=move || state.draft().word().is_none()>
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
        <button type="button" data-key=letter.to_char().to_string() data-mark=whole.map(mark_hook) aria-label=label>
            {parts.into_iter().zip(boards).map(part).collect_view()}
            <span>{letter.to_string()}</span>
        </button>
    }
}
