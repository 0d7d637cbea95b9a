//! What only the history program needs from outside. Being apart keeps it out of the games' wasm.

use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Promise};
use leptos::prelude::{document, window};
use rules::export::{ImportError, SIZE_LIMIT};
use rules::keeping::Habitat;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement, ShareData, Storage};

use super::{Browser, Shared, Task, dom, sharing};

pub trait Device: Sync {
    /// Every key in storage, other sites' on this origin too.
    fn keys(&self) -> Vec<String>;
    fn remove(&self, key: &str);
    /// Whether the browser has promised not to clear storage by itself.
    fn is_persistent(&self) -> Task<bool>;
    fn ask_to_persist(&self) -> Task<bool>;
    fn habitat(&self) -> Habitat;

    fn download(&self, file_name: &str, json: &str);
    fn can_share_files(&self) -> bool;
    fn share_file(&self, file_name: &str, text: &str) -> Task<Shared>;
    fn copy(&self, text: String) -> Task<Shared>;
    fn paste(&self) -> Task<Option<String>>;

    /// `assets/look.js` watches these settings, and weighs them against the system's preferences.
    fn show_look(&self, setting: &str, number: usize);
}

// Pages served over plain HTTP have none of these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &ShareData) -> Result<bool, JsValue>;
}

impl Device for Browser {
    fn keys(&self) -> Vec<String> {
        let keys = storage().map(|storage| Object::keys(&storage)).unwrap_or_default();
        keys.iter().filter_map(|key| key.as_string()).collect()
    }

    fn remove(&self, key: &str) {
        _ = storage().map(|storage| storage.remove_item(key));
    }

    fn is_persistent(&self) -> Task<bool> {
        Box::pin(async { sharing::finish(persisted()).await == Ok(JsValue::TRUE) })
    }

    fn ask_to_persist(&self) -> Task<bool> {
        let request = persist();
        Box::pin(async { sharing::finish(request).await == Ok(JsValue::TRUE) })
    }

    fn habitat(&self) -> Habitat {
        let agent = window().navigator().user_agent().unwrap_or_default();
        Habitat::of(&agent, dom::matches_media("(display-mode: standalone)"))
    }

    fn download(&self, file_name: &str, json: &str) {
        let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
        let Ok(link) = document().create_element("a") else { return };
        _ = link.set_attribute("href", &url);
        _ = link.set_attribute("download", file_name);
        link.unchecked_into::<HtmlElement>().click();
        // Some browsers start reading only after the player confirms.
        Timeout::new(120_000, move || drop(url)).forget();
    }

    fn can_share_files(&self) -> bool {
        can_share(&text_file("teste.txt", "teste")) == Ok(true)
    }

    fn share_file(&self, file_name: &str, text: &str) -> Task<Shared> {
        Box::pin(sharing::offer(text_file(file_name, text)))
    }

    fn copy(&self, text: String) -> Task<Shared> {
        Box::pin(sharing::copy(text))
    }

    fn paste(&self) -> Task<Option<String>> {
        Box::pin(sharing::paste())
    }

    fn show_look(&self, setting: &str, number: usize) {
        let Some(root) = document().document_element() else { return };
        _ = root.set_attribute(&format!("data-{setting}"), &number.to_string());
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Chrome's share sheet takes plain text files, and refuses JSON ones.
fn text_file(name: &str, text: &str) -> ShareData {
    let file = File::new_with_options(name, text, Some("text/plain"), None);
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
    data
}

/// Takes the file out of a chooser, which fires no event for the same file unless it is empty.
pub async fn read_chosen_file(chooser: HtmlInputElement) -> Option<Result<String, ImportError>> {
    let file = File::from(chooser.files()?.get(0)?);
    chooser.set_value("");
    Some(match file.size() > SIZE_LIMIT as u64 {
        true => Err(ImportError::TooLarge),
        false => gloo_file::futures::read_as_text(&file).await.or(Err(ImportError::Unopened)),
    })
}
