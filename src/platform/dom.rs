//! What views need of the document beyond their own elements. Call these from effects and event
//! handlers only, since native tests have no document.

use super::Platform;
use leptos::ev::{self, Event, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::{GetUntracked, NodeRef, document, on_cleanup, window, window_event_listener};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

pub fn by_id(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Focuses the group's first child after pending view updates, which may replace that child.
pub fn focus_first_child(platform: &'static Platform, group: NodeRef<Div>) {
    spawn_local(async move {
        platform.clock().sleep(0).await;
        let group = group.try_get_untracked().flatten();
        if let Some(child) = group.and_then(|group| group.first_element_child()) {
            focus_in_place(child.unchecked_ref());
        }
    });
}

/// It scrolls nothing, so a result's verdict stays in view.
pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

pub fn has_selected_text() -> bool {
    matches!(window().get_selection(), Ok(Some(selection)) if !selection.is_collapsed())
}

pub fn has_open_dialog() -> bool {
    find("dialog[open]").is_some()
}

/// The topmost is the last.
pub fn open_dialogs() -> Vec<HtmlDialogElement> {
    let Ok(dialogs) = document().query_selector_all("dialog[open]") else {
        return Vec::new();
    };
    (0..dialogs.length())
        .filter_map(|index| Some(dialogs.get(index)?.unchecked_into()))
        .collect()
}

pub fn close_top_dialog() {
    if let Some(dialog) = open_dialogs().pop() {
        dialog.close();
    }
}

pub fn close_dialogs() {
    open_dialogs()
        .iter()
        .rev()
        .for_each(HtmlDialogElement::close);
}

/// Scrolls as little as will show it, once the view has caught up.
pub fn bring_into_view(platform: &'static Platform, element: Element) {
    spawn_local(async move {
        platform.clock().sleep(0).await;
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    });
}

/// The nearest element around an event's target that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// Hears keys wherever the focus is, dialogs aside, until the calling effect runs again or ends.
pub fn on_page_key(handle: impl Fn(&KeyboardEvent) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        // Autofill sends a keydown with no key.
        if event.is_instance_of::<KeyboardEvent>() && !has_open_dialog() {
            handle(&event);
        }
    });
    on_cleanup(move || listener.remove());
}
