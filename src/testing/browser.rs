//! A page object for wasm-bindgen-test.

use std::any::Any;
use std::collections::BTreeSet;

use js_sys::Array;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, InputEvent, InputEventInit, KeyboardEvent,
    KeyboardEventInit, MutationObserver, MutationObserverInit, MutationRecord,
};

use crate::app::{Pages, provide_app};
use crate::platform::Platform;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

pub struct Page {
    root: HtmlElement,
    _mounted: Box<dyn Any>,
}

pub async fn settle() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}

impl Page {
    pub async fn mount(platform: &'static Platform) -> Self {
        let component = move || {
            provide_app(platform);
            view! { <Pages /> }
        };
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

    /// Leaves `value` in the field, as the browser would after inserting `data`.
    pub async fn input(&self, value: &str, data: &str) {
        self.field().set_value(value);
        let init = InputEventInit::new();
        init.set_data(Some(data));
        init.set_bubbles(true);
        self.field()
            .dispatch_event(&InputEvent::new_with_event_init_dict("input", &init).unwrap())
            .unwrap();
        settle().await;
    }

    pub async fn changes(&self, action: impl Future<Output = ()>) -> Changes {
        let records = Array::new();
        let seen = records.clone();
        let note = Closure::<dyn Fn(Array)>::new(move |batch: Array| {
            for record in batch {
                seen.push(&record);
            }
        });
        let observer = MutationObserver::new(note.as_ref().unchecked_ref()).unwrap();
        let init = MutationObserverInit::new();
        init.set_subtree(true);
        init.set_attributes(true);
        init.set_child_list(true);
        init.set_character_data(true);
        observer.observe_with_options(&self.root, &init).unwrap();
        action.await;
        observer.disconnect();

        let nodes =
            records.iter().filter_map(|record| record.unchecked_into::<MutationRecord>().target());
        Changes(
            nodes
                .filter_map(|node| node.dyn_into().map_or_else(|text| text.parent_element(), Some))
                .collect(),
        )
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

/// The element of each mutation.
pub struct Changes(Vec<Element>);

impl Changes {
    pub fn count_in(&self, selector: &str) -> usize {
        self.within(selector).count()
    }

    /// An `attribute` of each element of that kind that changed, or had a change within.
    pub fn owners(&self, selector: &str, attribute: &str) -> BTreeSet<String> {
        self.within(selector).filter_map(|owner| owner.get_attribute(attribute)).collect()
    }

    fn within(&self, selector: &str) -> impl Iterator<Item = Element> {
        self.0.iter().filter_map(move |element| element.closest(selector).unwrap())
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.root.remove();
    }
}
