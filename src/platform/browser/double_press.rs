//! What has just appeared under a finger, or taken the focus, ignores the second half of a double
//! tap or a double Enter. Pressing the same control twice is left alone.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use crate::platform::dom::target_within;

const MILLIS: f64 = 350.0;
const PIXELS: i32 = 24;
const CONTROLS: &str = "a, button, summary, dialog";

struct Tap {
    click: MouseEvent,
    control: Element,
    name: Option<String>,
}

#[derive(Default)]
struct Presses {
    tap: Option<Tap>,
    enter: Option<Event>,
}

pub fn guard() {
    let mut presses = Presses::default();
    let hear = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
        if presses.is_second_half(&event) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
    for name in ["mousedown", "click", "keydown", "pointerdown", "input"] {
        _ = window().add_event_listener_with_callback_and_bool(
            name,
            hear.as_ref().unchecked_ref(),
            true,
        );
    }
    hear.forget();
}

impl Presses {
    fn is_second_half(&mut self, event: &Event) -> bool {
        match (event.type_().as_str(), event.dyn_ref::<KeyboardEvent>()) {
            ("mousedown", _) => self.is_second_tap(event.unchecked_ref()),
            ("click", _) => self.take_click(event.unchecked_ref()),
            (_, Some(key)) if key.key() == "Enter" => self.take_enter(key),
            // An Enter after another key, a tap, a paste or dictation is a new one, however soon.
            _ => {
                self.enter = None;
                false
            }
        }
    }

    fn take_click(&mut self, click: &MouseEvent) -> bool {
        let is_second = self.is_second_tap(click);
        if let Some(control) =
            target_within(click, CONTROLS).filter(|_| !is_second && click.detail() > 0)
        {
            self.tap = Some(Tap {
                click: click.clone(),
                name: control.text_content(),
                control,
            });
        }
        is_second
    }

    fn is_second_tap(&self, event: &MouseEvent) -> bool {
        let Some(Tap {
            click,
            control,
            name,
        }) = &self.tap
        else {
            return false;
        };
        let x = click.client_x();
        let y = click.client_y();
        let is_near = (event.client_x() - x).pow(2) + (event.client_y() - y).pow(2) < PIXELS.pow(2);
        let has_changed = || {
            let there = document().element_from_point(x as f32, y as f32);
            there.and_then(|it| it.closest(CONTROLS).ok()?).as_ref() != Some(control)
                || control.text_content() != *name
        };
        event.detail() > 0 && is_soon_after(event, click) && is_near && has_changed()
    }

    fn take_enter(&mut self, key: &KeyboardEvent) -> bool {
        let has_moved_on =
            |first: &Event| is_soon_after(key, first) && key.target() != first.target();
        let is_second = key.repeat() || self.enter.as_ref().is_some_and(has_moved_on);
        if !is_second {
            self.enter = Some(Event::clone(key));
        }
        is_second
    }
}

fn is_soon_after(second: &Event, first: &Event) -> bool {
    second.time_stamp() - first.time_stamp() < MILLIS
}
