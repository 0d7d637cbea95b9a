//! The text field and the physical keyboard. Letters come from the field's `input` events, the
//! only place where dead keys, composition and paste all arrive.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use rules::word::{Draft, Edit, Key, LENGTH, Letter};

use super::keyboard::Keyboard;
use crate::platform::dom::{has_open_dialog, on_page_key, target_within};
use crate::platform::field::{TextField, inserted_text};
use crate::ui::{no_autocorrect, without_reload};
use crate::word::state::{WordState, use_word_state};

/// Text that an input method is still putting together.
#[derive(Clone)]
struct Composition {
    before: Draft,
    latest: Draft,
}

#[component]
pub fn Typing() -> impl IntoView {
    let state = use_word_state();
    let field = state.field;
    let composition = StoredValue::new(None::<Composition>);

    // Writing to the field would end a composition, so that waits unless something else changed
    // the draft meanwhile.
    let write_back = move || {
        let draft = state.draft.get();
        let Some(field) = find_field(state) else {
            return;
        };
        if composition
            .get_value()
            .is_none_or(|composition| composition.latest != draft)
        {
            composition.set_value(None);
            show(&field, &draft);
        }
    };
    Effect::new(write_back);

    let read = move |inserted: Option<String>| {
        let Some((before_caret, after_caret)) = &find_field(state).map(|field| field.halves())
        else {
            return;
        };
        let before = composition
            .get_value()
            .map(|composition| composition.before);
        let inserted = &inserted.unwrap_or_default();
        let edit = Edit {
            before_caret,
            after_caret,
            inserted,
            is_composed: before.is_some(),
        };
        state.edit(before.as_ref().unwrap_or(&state.draft.get()), &edit);
        composition.set_value(before.map(|before| Composition {
            before,
            latest: state.draft.get(),
        }));
        write_back();
    };

    Effect::new(move || {
        on_page_key(move |event| on_key(state, event));
        untrack(|| focus_field(state));
    });

    view! {
        <form class="typing" on:submit=without_reload(move || state.submit())>
            <input
                node_ref=field
                type="text"
                placeholder="Digite a palavra"
                aria-label="Digite a palavra"
                autocomplete="off"
                autocapitalize="none"
                {..no_autocorrect()}
                spellcheck="false"
                enterkeyhint="send"
                on:input=move |event| read(inserted_text(&event))
                on:compositionstart=move |_| {
                    composition
                        .set_value(
                            Some(Composition {
                                before: state.draft.get(),
                                latest: state.draft.get(),
                            }),
                        );
                }
                on:compositionend=move |event| {
                    if composition.get_value().is_some() {
                        read(event.data());
                        composition.set_value(None);
                        write_back();
                    }
                }
                on:click=move |_| follow_caret(state)
            />
            <Keyboard />
        </form>
    }
}

/// Puts the focus in the field, except on a touch screen, where that would open its keyboard.
pub fn focus_field(state: WordState) {
    if !state.services.platform.device().is_touch_screen() && !has_open_dialog() {
        take_focus(state);
    }
}

fn take_focus(state: WordState) {
    if let Some(field) = find_field(state) {
        field.focus();
        show(&field, &state.draft.get());
    }
}

fn show(field: &TextField, draft: &Draft) {
    field.show(
        &draft.text(),
        draft.flaw().is_none().then(|| draft.cursor()),
    );
}

fn find_field(state: WordState) -> Option<TextField> {
    state.field.get().map(TextField)
}

fn follow_caret(state: WordState) {
    if let Some(position) = find_field(state).and_then(|field| field.caret()) {
        state.press(Key::MoveTo(position));
    }
}

/// Keys reach the game wherever the focus is, unless that place has a use for them.
fn on_key(state: WordState, event: &KeyboardEvent) {
    if event.default_prevented() || event.is_composing() {
        return;
    }
    let key = event.key();
    let in_field = target_within(event, "input").is_some();
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_paste = is_shortcut && key.eq_ignore_ascii_case("v");
    if !in_field && (is_paste || key == "Dead" || key == "Process") {
        return take_focus(state);
    }
    // A selection, or text that is no row, is the field's own to edit.
    let has_selection = find_field(state).is_some_and(|field| field.caret().is_none());
    let is_native =
        in_field && (has_selection || event.shift_key() || state.draft.get().flaw().is_some());
    let cursor = state.draft.get().cursor();
    let move_to = |position: usize| state.press(Key::MoveTo(position));

    let mut characters = key.chars();
    match (
        key.as_str(),
        characters.next().filter(|_| characters.next().is_none()),
    ) {
        _ if is_shortcut => return,
        ("Enter", _) if target_within(event, "a, button").is_some() => return,
        ("Enter", _) if event.repeat() => {}
        ("Enter", _) => state.submit(),
        _ if is_native => return,
        ("Backspace", _) => state.press(Key::Backspace),
        ("ArrowLeft", _) => move_to(cursor.saturating_sub(1)),
        ("ArrowRight", _) => move_to(cursor + 1),
        ("Home", _) => move_to(0),
        ("End", _) => move_to(LENGTH),
        (_, Some(letter)) if !in_field && Letter::fold(letter).is_some() => {
            state.press(Key::Letter(letter));
            take_focus(state);
        }
        _ => return,
    }
    event.prevent_default();
}
