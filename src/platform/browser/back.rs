//! Back closes a dialog and nothing else. Each open dialog holds an entry of the session's history,
//! and gives it back when it closes in any other way.

use std::cell::{Cell, RefCell};

use js_sys::{Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{History, HtmlElement, ScrollRestoration};

use crate::platform::dom::{find, open_dialogs};

/// In an entry's state: how many dialogs were open.
const DIALOGS: &str = "dialogs";

thread_local! {
    static HELD: Cell<usize> = const { Cell::new(0) };
    static ADDRESS: RefCell<String> = RefCell::default();
    /// While entries are being given back: the link to follow afterwards, if any.
    static LEAVING: RefCell<Option<Option<String>>> = RefCell::default();
}

pub(super) fn start() {
    // A page is built anew when Back leads to it, and starts at its top.
    with_history(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
    // A reload closes dialogs, and keeps their entries.
    HELD.set(depth());
    follow_dialogs();
}

/// For after a dialog has opened or closed.
pub fn follow_dialogs() {
    if LEAVING.with_borrow(Option::is_some) {
        return;
    }
    let open = open_dialogs().len();
    let held = HELD.get();
    if open < held {
        restore_caret();
        give_back(held - open, None);
    }
    ADDRESS.set(address());
    for count in held + 1..=open {
        let state = Object::new();
        _ = Reflect::set(&state, &DIALOGS.into(), &(count as u32).into());
        with_history(|history| history.push_state(&state, ""));
        HELD.set(count);
    }
}

/// Follows a link from a dialog, so that Back leads to the page beneath.
pub fn leave_dialogs_for(hash: String) {
    match HELD.get() {
        _ if LEAVING.with_borrow(Option::is_some) => LEAVING.set(Some(Some(hash))),
        0 => _ = window().location().assign(&hash),
        held => give_back(held, Some(hash)),
    }
}

/// For `popstate`. Says whether the step was between dialogs, and so no navigation.
pub(super) fn follow_history() -> bool {
    let left = LEAVING.take();
    let depth = depth();
    let was_held = HELD.replace(depth);
    let is_between_dialogs = ADDRESS.replace(address()) == address() && depth != was_held;
    if left != Some(None) {
        open_dialogs()
            .iter()
            .skip(depth)
            .rev()
            .for_each(|dialog| dialog.close());
    }
    // Forward, or Back from a pasted link, has led to the entry of a dialog that is long gone.
    if left.is_none() && depth > 0 && open_dialogs().is_empty() {
        with_history(|history| history.replace_state(&JsValue::NULL, ""));
        HELD.set(0);
    }
    restore_caret();
    match left.flatten() {
        // Following the link fires `popstate` synchronously, so defer it until this handler has
        // returned.
        Some(hash) => leptos::task::spawn_local(async move { leave_dialogs_for(hash) }),
        None => follow_dialogs(),
    }
    is_between_dialogs
}

fn give_back(count: usize, then_to: Option<String>) {
    LEAVING.set(Some(then_to));
    with_history(|history| history.go_with_delta(-(count as i32)));
}

/// A dialog gives the focus back to a field, but not the caret, if a click in it took that.
fn restore_caret() {
    if let Some(field) = find("main input:focus:not(dialog *)") {
        let field = field.unchecked_into::<HtmlElement>();
        _ = field.blur().and(field.focus());
    }
}

fn depth() -> usize {
    let state = window().history().and_then(|history| history.state());
    let dialogs = state.and_then(|state| Reflect::get(&state, &DIALOGS.into()));
    dialogs.ok().and_then(|count| count.as_f64()).unwrap_or(0.0) as usize
}

pub fn address() -> String {
    document().url().unwrap_or_default()
}

fn with_history(act: impl FnOnce(History) -> Result<(), JsValue>) {
    _ = window().history().and_then(act);
}
