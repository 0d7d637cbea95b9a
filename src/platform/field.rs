//! Text fields, beyond their value: the caret, and what an edit inserted.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent};

pub struct TextField(pub HtmlInputElement);

impl TextField {
    pub fn focus(&self) {
        _ = self.0.focus();
    }

    /// The caret's position, or `None` if text is selected.
    pub fn caret(&self) -> Option<usize> {
        let start = self.0.selection_start().ok()??;
        let end = self.0.selection_end().ok()??;
        (start == end).then_some(start as usize)
    }

    pub fn show(&self, text: &str, caret: Option<usize>) {
        if self.0.value() != text {
            self.0.set_value(text);
        }
        // Moving the caret forces a layout, and on iOS it also focuses the field.
        if let Some(caret) = caret.filter(|&caret| self.caret() != Some(caret))
            && self.0.matches(":focus") == Ok(true)
        {
            _ = self.0.set_selection_range(caret as u32, caret as u32);
        }
    }

    /// The text before the caret, and after it.
    pub fn halves(&self) -> (String, String) {
        // The DOM counts UTF-16 units.
        let mut text = self.0.value();
        let caret = self.caret().unwrap_or(usize::MAX);
        let mut units = 0;
        let index = text.find(|character: char| {
            units += character.len_utf16();
            units > caret
        });
        let after = text.split_off(index.unwrap_or(text.len()));
        (text, after)
    }
}

/// What an `input` event put in.
pub fn inserted_text(event: &Event) -> Option<String> {
    event.unchecked_ref::<InputEvent>().data()
}
