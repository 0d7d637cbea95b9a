use js_sys::{JsString, Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::finish;

/// `localStorage`, which may be blocked or full.
pub struct Storage;

impl Storage {
    /// Empty if nothing is stored there, and `None` if storage is blocked.
    pub fn read(&self, key: &str) -> Option<String> {
        Some(get_item(key).ok()?.map(copy_in).unwrap_or_default())
    }

    /// Says whether it worked.
    pub fn write(&self, key: &str, value: &str) -> bool {
        local().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    pub fn remove(&self, key: &str) {
        _ = local().map(|storage| storage.remove_item(key));
    }

    /// Every key, also those of other sites on this origin.
    pub fn keys(&self) -> Vec<String> {
        let keys = local()
            .into_iter()
            .flat_map(|storage| Object::keys(&storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    /// Whether the browser has promised not to clear storage by itself.
    pub async fn is_persistent(&self) -> bool {
        is_granted(persisted()).await
    }

    pub async fn ask_to_persist(&self) -> bool {
        is_granted(persist()).await
    }
}

async fn is_granted(call: Result<Promise, JsValue>) -> bool {
    finish(call).await.is_ok_and(|answer| answer.is_truthy())
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// wasm-bindgen would copy a long history a character at a time. The encoder is quicker.
fn copy_in(text: JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(&text)).unwrap_or_default()
}

// Any of them may be blocked or missing, as on plain HTTP. An `async` import would not catch that.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<JsString>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}
