//! The on-screen keyboard. Each key's `value` is what it types. `assets/thumbs.js` makes a click of
//! each touch, even where two overlap.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use rules::settings::VIBRATE;
use rules::word::{Key, KeyFace, Letter, Mark};

use super::field::focus_field;
use crate::platform::dom::target_within;
use crate::ui::{Icon, icon, keep_focus};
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

#[component]
fn LetterKey(letter: Letter) -> impl IntoView {
    let rows = use_word_state().rows;
    let face = Memo::new(move |_| KeyFace::of(letter, &rows.read()));
    let part = |mark: &Mark| view! { <i data-part=mark.to_string() /> };

    move || {
        let face = face.get();
        view! {
            <button
                type="button"
                value=letter.to_char().to_string()
                data-key=letter.to_char().to_string()
                data-mark=face.mark.map(|mark| mark.to_string())
                data-split=!face.parts.is_empty()
                data-spent=face.is_spent
                aria-label=face.label
            >
                {face.parts.iter().map(part).collect_view()}
                <span>{letter.to_string()}</span>
            </button>
        }
    }
}
