use gloo_timers::callback::Interval;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;

use super::{back, double_press, property};
use crate::platform::{Event, Listener, dom};

/// The document, its address and its events.
pub struct Document;

impl Document {
    pub fn listen(&self, listener: Listener) {
        let listener = &*Box::leak(listener);
        let hear = Closure::<dyn Fn(JsValue)>::new(move |event| {
            events_in(&event).iter().for_each(listener)
        });
        for name in [
            "storage",
            "hashchange",
            "popstate",
            "visibilitychange",
            "pagehide",
        ] {
            _ = window().add_event_listener_with_callback(name, hear.as_ref().unchecked_ref());
        }
        hear.forget();
        back::start();
        double_press::guard();
        Interval::new(1000, || listener(&Event::TimePassed)).forget();
    }

    /// Names the page for the styles and the browser's tab, and starts it at its top.
    pub fn show_page(&self, name: &str, title: &str) {
        document().set_title(&format!("{title} · Palpite"));
        self.set_data("page", name);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Sets a `data-` attribute of the document, for the page's scripts and styles to read.
    pub fn set_data(&self, name: &str, value: &str) {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute(&format!("data-{name}"), value);
        }
    }

    /// Removes the static frame of `assets/frame.js`. If it was this hash's, gives the Unix time of
    /// the first key pressed on it, and the keys.
    pub fn remove_frame(&self) -> Option<(i64, String)> {
        let frame = dom::find(".frame")?;
        frame.remove();
        let data = |name| frame.get_attribute(name);
        data("data-hash").filter(|hash| *hash == self.hash())?;
        Some((data("data-since")?.parse().ok()?, data("data-typed")?))
    }

    pub fn hash(&self) -> String {
        window().location().hash().unwrap_or_default()
    }

    pub fn go_to(&self, hash: &str) {
        back::leave_dialogs_for(hash.into());
    }

    /// For after a dialog has opened or closed, so that Back closes it and nothing else.
    pub fn follow_dialogs(&self) {
        back::follow_dialogs();
    }

    pub fn address(&self) -> String {
        back::address()
    }
}

/// What one of the window's events means to us.
fn events_in(event: &JsValue) -> Vec<Event> {
    let text = |name| property(event, name).as_string().unwrap_or_default();
    match text("type").as_str() {
        "storage" if property(event, "newValue").is_null() => vec![Event::Removed(text("key"))],
        "storage" => vec![Event::Stored(text("key"))],
        "popstate" if back::follow_history() => Vec::new(),
        "hashchange" | "popstate" => vec![Event::Navigated],
        // A sleeping tab misses events, so it checks everything when it shows again.
        "visibilitychange" if !document().hidden() => {
            vec![Event::Stored(String::new()), Event::TimePassed]
        }
        _ => vec![Event::Hidden],
    }
}
