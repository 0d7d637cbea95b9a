//! The share sheet and the clipboard.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::Shared;
use super::browser::text_at;

// Any of them may be missing, which web-sys's own bindings would turn into an uncaught exception.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
    fn read_clipboard() -> Result<Promise, JsValue>;
}

pub async fn share_text(text: String) -> Shared {
    let data = ShareData::new();
    data.set_text(&text);
    match offer(data).await {
        Shared::Failed => copy(text).await,
        outcome => outcome,
    }
}

pub async fn offer(data: ShareData) -> Shared {
    match finish(open_share_sheet(&data)).await {
        Err(error) if text_at(&error, "name").as_deref() != Some("AbortError") => Shared::Failed,
        _ => Shared::Offered,
    }
}

pub async fn copy(text: String) -> Shared {
    finish(write_clipboard(&text)).await.map_or(Shared::Failed, |_| Shared::Copied)
}

pub async fn paste() -> Option<String> {
    finish(read_clipboard()).await.ok()?.as_string()
}

pub async fn finish(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}
