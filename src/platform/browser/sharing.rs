use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use leptos::prelude::{document, window};
use rules::share::Shape;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShareData};

use super::{finish, poster, property};
use crate::platform::{Shared, Task};

/// The share sheet, the clipboard and downloads.
pub struct Sharing;

impl Sharing {
    pub fn can_share(&self) -> bool {
        property(&window().navigator(), "share").is_function()
    }

    pub fn share(&self, text: &str) -> Task<Shared> {
        let data = ShareData::new();
        data.set_text(text);
        offer(&data)
    }

    pub fn can_share_files(&self) -> bool {
        can_share(&with_file(&text_file("teste.txt", "teste"))).unwrap_or(false)
    }

    pub fn share_file(&self, file_name: &str, text: &str) -> Task<Shared> {
        offer(&with_file(&text_file(file_name, text)))
    }

    pub fn share_poster(&self, shapes: &[Shape]) -> Task<Shared> {
        match poster::paint(shapes) {
            Some(file) => offer(&with_file(&file)),
            None => Box::pin(async { Shared::Failed }),
        }
    }

    pub fn copy(&self, text: &str) -> Task<Shared> {
        let call = write_clipboard(text);
        Box::pin(async {
            finish(call)
                .await
                .map_or(Shared::Failed, |_| Shared::Copied)
        })
    }

    pub fn paste(&self) -> Task<Option<String>> {
        let call = read_clipboard();
        Box::pin(async { finish(call).await.ok()?.as_string() })
    }

    pub fn download(&self, file_name: &str, media_type: &str, text: &str) {
        let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
        let Ok(link) = document().create_element("a") else {
            return;
        };
        _ = link.set_attribute("href", &url);
        _ = link.set_attribute("download", file_name);
        link.unchecked_into::<HtmlElement>().click();
        // Some browsers start reading only after the player confirms.
        Timeout::new(120_000, move || drop(url)).forget();
    }
}

fn offer(data: &ShareData) -> Task<Shared> {
    let call = open_share_sheet(data);
    Box::pin(async {
        match finish(call).await {
            Err(error) if property(&error, "name") != "AbortError" => Shared::Failed,
            _ => Shared::Offered,
        }
    })
}

/// Chrome's share sheet takes plain text files, and refuses JSON ones.
fn text_file(name: &str, text: &str) -> File {
    File::new_with_options(name, text, Some("text/plain"), None)
}

fn with_file(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    data
}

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
