use js_sys::{JsString, Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::finish;
use crate::platform::{StorageRefused, Task};

/// `localStorage`, which may be blocked or full.
pub struct Storage;

impl Storage {
    /// Empty if nothing is stored there.
    pub fn read(&self, key: &str) -> Result<String, StorageRefused> {
        get_item(key)
            .map(|value| value.map(copy_in).unwrap_or_default())
            .or(Err(StorageRefused))
    }

    pub fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused> {
        set_item(key, value).or(Err(StorageRefused))
    }

    pub fn remove(&self, key: &str) {
        _ = remove_item(key);
    }

    /// Every key, also those of other sites on this origin.
    pub fn keys(&self) -> Vec<String> {
        let Ok(Some(storage)) = window().local_storage() else {
            return Vec::new();
        };
        Object::keys(&storage)
            .iter()
            .filter_map(|key| key.as_string())
            .collect()
    }

    /// Whether the browser has promised not to clear storage by itself.
    pub fn is_persistent(&self) -> Task<bool> {
        promised(persisted())
    }

    pub fn ask_to_persist(&self) -> Task<bool> {
        promised(persist())
    }
}

fn promised(call: Result<Promise, JsValue>) -> Task<bool> {
    Box::pin(async { finish(call).await.is_ok_and(|answer| answer.is_truthy()) })
}

/// wasm-bindgen would copy a long history a character at a time. The encoder is quicker.
fn copy_in(text: JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(&text)).unwrap_or_default()
}

// Any of them may be blocked or missing, as on plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<JsString>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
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
