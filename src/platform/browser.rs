use std::time::Duration;

use js_sys::JsString;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{NoReply, Platform, Remote, Reply, Shared, StorageRefused, Task, http, sharing};

pub struct Browser;

impl Platform for Browser {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>> {
        Box::pin(http::get(remote))
    }

    fn sleep(&self, duration: Duration) -> Task<()> {
        let millis = duration.as_millis() as i32;
        let timer = js_sys::Promise::new(&mut |wake, _| {
            _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis);
        });
        Box::pin(async { _ = JsFuture::from(timer).await })
    }

    fn random_below(&self, bound: u32) -> u32 {
        (js_sys::Math::random() * f64::from(bound)) as u32
    }

    fn now(&self) -> i64 {
        (js_sys::Date::now() / 1000.0).floor() as i64
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        let value = get_item(key).map_err(|_| StorageRefused)?;
        Ok(value.and_then(|value| String::from_utf8(TextEncoder::new().encode(&value)).ok()))
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused> {
        set_item(key, value).map_err(|_| StorageRefused)
    }

    fn link_to(&self, hash: &str) -> String {
        let page = window().location().href().unwrap_or_default();
        [page.split(['?', '#']).next().unwrap_or_default(), hash].concat()
    }

    fn go_to(&self, hash: &str) {
        _ = window().location().set_hash(hash);
    }

    fn share(&self, text: String) -> Task<Shared> {
        Box::pin(sharing::share(text))
    }

    fn download(&self, file_name: &str, text: &str) {
        _ = sharing::download(file_name, text);
    }
}

// web-sys would copy a long history into the wasm a character at a time. The encoder is quicker.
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

pub fn is_abort(error: &JsValue) -> bool {
    js_sys::Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
}
