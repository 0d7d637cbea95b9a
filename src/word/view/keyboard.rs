//! The on-screen keyboard. Each key's `value` is what it types. `assets/thumbs.js` makes a click of
//! each touch, even where two overlap.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use rules::settings::VIBRATE;
use rules::word::{Key, Letter, Mark, Row, best_mark, board_prefix, is_spent, key_parts};

use super::field::focus_field;
use crate::platform::dom::target_within;
use crate::ui::{Icon, icon, keep_focus, mark_hook};
use crate::word::state::use_word_state;

#[component]
pub fn Keyboard() -> impl IntoView {
    let state = use_word_state();
    let vibrates = Memo::new(move |_| state.services.store.setting(VIBRATE));
    let keys = |letters: &str| {
        letters
            .chars()
            .filter_map(Letter::fold)
            .map(|letter| view! { <LetterKey letter /> })
            .collect_view()
    };

    let press = move |event: MouseEvent| {
        let Some(button) = target_within(&event, "button") else {
            return;
        };
        let value = button
            .get_attribute("value")
            .and_then(|value| value.chars().next());
        if let Some(value) = value {
            state.press(Key::from_value(value));
        }
        if vibrates.get() {
            state.services.platform.device().vibrate();
        }
        // After a click, Enter must send the word. Someone tabbing through the keys stays put.
        if event.detail() > 0 || value.is_none() {
            focus_field(state);
        }
    };

    view! {
        <div
            class="keyboard"
            role="group"
            aria-label="Teclado"
            translate="no"
            on:click=press
            on:mousedown=keep_focus
        >
            <div>{keys("qwertyuiop")}</div>
            <div>
                {keys("asdfghjkl")}
                <button
                    type="button"
                    class="wide"
                    value=Key::BACKSPACE.to_string()
                    aria-label="Apagar"
                >
                    <Icon path=icon::BACKSPACE />
                </button>
            </div>
            <div>
                <button type="button" class="wide" value=Key::CLEAR.to_string()>
                    "LIMPAR"
                </button>
                {keys("zxcvbnm")}
                <button class="primary wide" disabled=move || state.draft.read().word().is_none()>
                    "ENVIAR"
                </button>
            </div>
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct KeyFace {
    /// With one board.
    mark: Option<Mark>,
    /// With more, the key is split into a part for each, laid out as the boards are.
    parts: Vec<Mark>,
    is_spent: bool,
    label: String,
}

impl KeyFace {
    fn of(letter: Letter, boards: &[Vec<Row>]) -> Self {
        let mut label = letter.to_string();
        for (board, rows) in boards.iter().enumerate() {
            if let Some(mark) = best_mark(rows, letter) {
                label.extend([", ", &board_prefix(board, boards.len()), mark.name()]);
            }
        }
        let mark = if let [only] = boards {
            best_mark(only, letter)
        } else {
            None
        };
        Self {
            mark,
            parts: key_parts(boards, letter),
            is_spent: is_spent(boards, letter),
            label,
        }
    }
}

#[component]
fn LetterKey(letter: Letter) -> impl IntoView {
    let rows = use_word_state().rows;
    let face = Memo::new(move |_| KeyFace::of(letter, &rows.read()));
    let part = |mark| view! { <i data-part=mark_hook(mark) /> };

    move || {
        let KeyFace {
            mark,
            parts,
            is_spent,
            label,
        } = face.get();
        view! {
            <button
                type="button"
                value=letter.to_char().to_string()
                data-key=letter.to_char().to_string()
                data-mark=mark.map(mark_hook)
                data-split=!parts.is_empty()
                data-spent=is_spent
                aria-label=label
            >
                {parts.iter().copied().map(part).collect_view()}
                <span>{letter.to_string()}</span>
            </button>
        }
    }
}
