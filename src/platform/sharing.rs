//! The share sheet and the clipboard.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::browser::text_at;
use super::{Shared, Task};

// Any of them may be missing, which web-sys's own bindings would turn into an uncaught exception.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &ShareData) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
    fn read_clipboard() -> Result<Promise, JsValue>;
}

pub fn offer_text(text: &str) -> Task<Shared> {
    let data = ShareData::new();
    data.set_text(text);
    offer(&data)
}

pub fn can_offer(data: &ShareData) -> bool {
    can_share(data).unwrap_or(false)
}

pub fn offer(data: &ShareData) -> Task<Shared> {
    let call = open_share_sheet(data);
    Box::pin(async {
        match finish(call).await {
            Err(error) if text_at(&error, "name").as_deref() != Some("AbortError") => {
                Shared::Failed
            }
            _ => Shared::Offered,
        }
    })
}

pub fn copy(text: &str) -> Task<Shared> {
    let call = write_clipboard(text);
    Box::pin(async { finish(call).await.map_or(Shared::Failed, |_| Shared::Copied) })
}

pub fn paste() -> Task<Option<String>> {
    let call = read_clipboard();
    Box::pin(async { finish(call).await.ok()?.as_string() })
}

pub async fn finish(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}
