//! The app in the wasm suite, where a test types and clicks in a real DOM.

use std::any::Any;

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, InputEvent, InputEventInit};

use super::{Tab, settle};
use crate::app::{Pages, provide_app};
use crate::platform::Fake;
use crate::services::Services;
use crate::ui::Panel;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// A copy of the DOM at one moment.
pub struct Screen(Element);

fn select(root: &Element, selector: &str) -> Vec<HtmlElement> {
    let nodes = root.query_selector_all(selector).unwrap();
    (0..nodes.length())
        .map(|index| nodes.get(index).unwrap().unchecked_into())
        .collect()
}

fn text_of(element: &HtmlElement) -> String {
    element.text_content().unwrap().trim().into()
}

impl Screen {
    fn copy(element: &Element) -> Self {
        Self(element.clone_node_with_deep(true).unwrap().unchecked_into())
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        select(&self.0, selector)
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(text_of).collect()
    }

    pub fn attrs(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .filter_map(|element| element.get_attribute(name))
            .collect()
    }
}

pub struct Root {
    element: HtmlElement,
    _mounted: Box<dyn Any>,
}

impl Drop for Root {
    fn drop(&mut self) {
        self.element.remove();
    }
}

/// Only one tab is in the document at a time, as only one is in front.
fn bring_to_front(element: &HtmlElement) {
    if !element.is_connected() {
        select(&document().body().unwrap(), ".tab")
            .iter()
            .for_each(|tab| tab.remove());
        document().body().unwrap().append_child(element).unwrap();
    }
}

pub fn mount(platform: &'static Fake) -> (Root, Owner, Services) {
    let element: HtmlElement = document().create_element("div").unwrap().unchecked_into();
    element.set_class_name("tab");
    bring_to_front(&element);
    let owner = Owner::new();
    let services = owner.with(|| provide_app(platform));
    let mounted = owner.with(|| mount_to(element.clone(), Pages));
    (
        Root {
            element,
            _mounted: Box::new(mounted),
        },
        owner,
        services,
    )
}

impl Tab {
    pub fn with_secret(secret: u16) -> Self {
        let tab = Self::open("#/");
        tab.draw(secret);
        tab
    }

    pub fn root(&self) -> &HtmlElement {
        bring_to_front(&self.root.element);
        settle();
        // The browser would send this in a later task.
        for dialog in select(&self.root.element, "dialog:not([open])")
            .iter()
            .rev()
        {
            dialog
                .dispatch_event(&Event::new("close").unwrap())
                .unwrap();
        }
        settle();
        &self.root.element
    }

    pub fn screen_while_loading(&self) -> Screen {
        Screen::copy(self.root())
    }

    #[track_caller]
    pub fn find(&self, selector: &str) -> HtmlElement {
        select(self.root(), selector).pop().expect(selector)
    }

    pub fn field(&self) -> HtmlInputElement {
        self.find("main form input").unchecked_into()
    }

    /// The button or link whose text starts with `name`, in the topmost dialog if there is one.
    #[track_caller]
    pub fn control(&self, name: &str) -> HtmlElement {
        let scope = select(self.root(), "dialog")
            .pop()
            .unwrap_or(self.root().clone());
        let controls = select(&scope, "button, a");
        let named = |control: &&HtmlElement| {
            text_of(control) == name || control.get_attribute("aria-label").as_deref() == Some(name)
        };
        let found = controls.iter().find(named);
        found
            .or(controls.iter().find(|it| text_of(it).starts_with(name)))
            .expect(name)
            .clone()
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        let control = self.control(name);
        match control.get_attribute("href") {
            Some(hash) => self.platform.go_to(&hash),
            None => control.click(),
        }
        self.root();
    }

    /// Leaves `value` in a field, as the browser would after inserting `data`.
    pub fn input(&self, field: &HtmlInputElement, value: &str, data: &str) {
        js_sys::Reflect::set(field, &"value".into(), &value.into()).unwrap();
        let init = InputEventInit::new();
        init.set_data(Some(data));
        init.set_bubbles(true);
        let event = InputEvent::new_with_event_init_dict("input", &init).unwrap();
        field.dispatch_event(&event).unwrap();
        settle();
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.input(self.find(selector).unchecked_ref(), text, text);
    }

    pub fn enter(&self, text: &str) {
        self.fill("main form input", text);
    }

    /// Does nothing if the game takes no more guesses.
    pub fn send(&self, guess: &str) {
        if !select(self.root(), "main :is(.typing, .guess-form) input:enabled").is_empty() {
            self.enter(guess);
            self.submit();
        }
    }

    pub fn submit(&self) {
        let form = self.find("main :is(.typing, .guess-form)");
        form.dispatch_event(&Event::new("submit").unwrap()).unwrap();
        settle();
    }

    /// Makes a challenge of those words or that number, and gives its hash.
    pub fn pick(&self, answer: &str) -> String {
        self.visit("#/desafio");
        if answer.parse::<u16>().is_ok() {
            self.find("main .picker button:last-child").click();
        }
        self.enter(answer);
        self.serve_files();
        self.click("MANDAR O DESAFIO");
        self.platform
            .handed_out()
            .rsplit("test/")
            .next()
            .unwrap()
            .into()
    }

    pub fn is_focused(&self, element: &HtmlElement) -> bool {
        document().active_element().as_ref() == Some(element)
    }

    /// Opens that dialog as a player does, and closes it again.
    #[track_caller]
    pub fn panel(&self, panel: Panel) -> Screen {
        self.serve_files();
        self.click(match panel {
            Panel::Review => "ANALISAR",
            Panel::Duel => "VER ",
            other => other.title(),
        });
        self.serve_files();
        let screen = Screen::copy(&self.find("dialog"));
        self.click("Fechar");
        screen
    }

    pub(super) fn load_page(&self) {
        self.root();
    }
}
