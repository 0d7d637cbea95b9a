use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use js_sys::{JSON, JsString, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::{
    Listener, NoReply, Platform, Remote, Reply, Shared, StorageRefused, Task, Topic, dom, http,
    sharing,
};

pub struct Browser;

impl Platform for Browser {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>> {
        Box::pin(http::get(remote))
    }

    /// serde_json would add 15 KB with brotli to the number game.
    fn json_number(&self, json: &str, name: &str) -> Option<f64> {
        Reflect::get(&JSON::parse(json).ok()?, &name.into()).ok()?.as_f64()
    }

    fn has_rand_api(&self) -> bool {
        http::rand_endpoint() != "device"
    }

    fn sleep(&self, millis: u32) -> Task<()> {
        Box::pin(TimeoutFuture::new(millis))
    }

    fn now(&self) -> i64 {
        (js_sys::Date::now() / 1000.0).floor() as i64
    }

    fn random_below(&self, bound: u32) -> u32 {
        (js_sys::Math::random() * f64::from(bound)) as u32
    }

    fn read(&self, key: &str) -> Result<String, StorageRefused> {
        get_item(key).map(|value| value.map(copy_in).unwrap_or_default()).or(Err(StorageRefused))
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused> {
        set_item(key, value).or(Err(StorageRefused))
    }

    fn recall(&self, name: &str) -> String {
        text_at(&window(), &format!("palpite:{name}")).unwrap_or_default()
    }

    fn remember(&self, name: &str, text: &str) {
        _ = Reflect::set(&window(), &format!("palpite:{name}").into(), &text.into());
    }

    fn announce(&self, topic: Topic, detail: &str) {
        let init = CustomEventInit::new();
        init.set_detail(&detail.into());
        let event = CustomEvent::new_with_event_init_dict(event_names(topic)[0], &init);
        _ = event.map(|event| window().dispatch_event(&event));
    }

    fn listen(&self, topic: Topic, listener: Listener) {
        let listener = &*Box::leak(listener);
        let hear = Closure::<dyn Fn(JsValue)>::new(|event| {
            listener(&text_at(&event, "detail").or(text_at(&event, "key")).unwrap_or_default());
        });
        for name in event_names(topic) {
            _ = window().add_event_listener_with_callback(name, hear.as_ref().unchecked_ref());
        }
        hear.forget();
        if topic == Topic::TimePassed {
            Interval::new(1000, || listener("")).forget();
        }
    }

    fn hash(&self) -> String {
        window().location().hash().unwrap_or_default()
    }

    fn go_to(&self, hash: &str) {
        _ = window().location().set_hash(hash);
    }

    fn link_to(&self, hash: &str) -> String {
        let page = window().location().href().unwrap_or_default();
        [page.split(['?', '#']).next().unwrap_or_default(), hash].concat()
    }

    fn share(&self, text: String) -> Task<Shared> {
        Box::pin(sharing::share_text(text))
    }

    fn asks_for_contrast(&self) -> bool {
        dom::matches_media("(prefers-contrast: more)")
    }
}

/// The first is the one that we send. A sleeping tab misses events, and catches up when it shows.
fn event_names(topic: Topic) -> &'static [&'static str] {
    match topic {
        Topic::Stored => &["palpite:stored", "storage", "visibilitychange"],
        Topic::Navigated => &["hashchange", "popstate"],
        Topic::TimePassed => &["visibilitychange"],
        Topic::PageWanted => &["palpite:page"],
        Topic::PanelWanted => &["palpite:panel"],
        Topic::TypedEarly => &["palpite:typed"],
    }
}

pub fn text_at(object: &JsValue, property: &str) -> Option<String> {
    Reflect::get(object, &property.into()).ok()?.dyn_into().ok().map(copy_in)
}

/// wasm-bindgen would copy a long history a character at a time. The encoder is quicker.
fn copy_in(text: JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(&text)).unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<JsString>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}
