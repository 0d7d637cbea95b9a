//! Text and files on their way out of the page, and in.

use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, ShareData, Url};

use super::Shared;
use super::browser::is_abort;

// Either may be missing, which web-sys's own bindings would turn into an uncaught exception.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn copy(text: &str) -> Result<Promise, JsValue>;
}

pub async fn share(text: String) -> Shared {
    let data = ShareData::new();
    data.set_text(&text);
    match finish(open_share_sheet(&data)).await {
        Err(error) if !is_abort(&error) => {
            finish(copy(&text)).await.map_or(Shared::Failed, |_| Shared::Copied)
        }
        _ => Shared::Offered,
    }
}

async fn finish(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

pub fn download(file_name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", file_name)?;
    link.click();
    // Some browsers start reading only after the player confirms.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(120));
    Ok(())
}

/// Reads no more than `limit` bytes, so that a huge file costs no more than a large one.
pub async fn read_file(file: &File, limit: usize) -> Option<Vec<u8>> {
    let head = file.slice_with_i32_and_i32(0, limit as i32).ok()?;
    let buffer = JsFuture::from(head.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
