//! A page object for wasm-bindgen-test.

use std::any::Any;

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent, KeyboardEventInit};

use crate::platform::{Browser, Platform};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

pub struct Page {
    root: HtmlElement,
    _mounted: Box<dyn Any>,
}

pub async fn settle() {
    Browser.sleep(0).await;
}

impl Page {
    pub async fn mount<V: IntoView + 'static>(component: impl FnOnce() -> V + 'static) -> Self {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let mounted = mount_to(root.clone(), component);
        settle().await;
        Self { root, _mounted: Box::new(mounted) }
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|index| nodes.get(index).unwrap().unchecked_into()).collect()
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.all(selector).into_iter().next().expect(selector)
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    pub fn field(&self) -> HtmlInputElement {
        self.find("input[type=text]").unchecked_into()
    }

    pub fn button(&self, name: &str) -> HtmlElement {
        let named = |button: &HtmlElement| button.text_content().unwrap() == name;
        self.all("button").into_iter().find(named).expect(name)
    }

    pub async fn click(&self, name: &str) {
        self.button(name).click();
        settle().await;
    }

    pub fn is_focused(&self, element: &HtmlElement) -> bool {
        document().active_element().as_ref() == Some(element)
    }

    /// Sends a keydown to the focused element, and says whether the page prevented its default.
    pub async fn press(&self, key: &str, configure: fn(&KeyboardEventInit)) -> bool {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_bubbles(true);
        init.set_cancelable(true);
        configure(&init);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        document().active_element().unwrap().dispatch_event(&event).unwrap();
        settle().await;
        event.default_prevented()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.root.remove();
    }
}
