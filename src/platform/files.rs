//! Files that the player saves, sends or chooses.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::document;
use rules::transfer::{ImportError, SIZE_LIMIT};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, ShareData};

pub fn download(file_name: &str, media_type: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let Ok(link) = document().create_element("a") else { return };
    _ = link.set_attribute("href", &url);
    _ = link.set_attribute("download", file_name);
    link.unchecked_into::<HtmlElement>().click();
    // Some browsers start reading only after the player confirms.
    Timeout::new(120_000, move || drop(url)).forget();
}

/// Chrome's share sheet takes plain text files, and refuses JSON ones.
pub fn to_share(name: &str, text: &str) -> ShareData {
    share_data(&File::new_with_options(name, text, Some("text/plain"), None))
}

pub fn share_data(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    data
}

/// Takes the file out of a chooser, which fires no event for the same file unless it is empty.
pub async fn read_chosen_file(chooser: HtmlInputElement) -> Option<Result<String, ImportError>> {
    let file = File::from(chooser.files()?.get(0)?);
    chooser.set_value("");
    Some(read(&file).await)
}

async fn read(file: &File) -> Result<String, ImportError> {
    // UTF-16 takes two bytes for a character.
    if file.size() > 2 * SIZE_LIMIT as u64 {
        return Err(ImportError::TooLarge);
    }
    read_as_text(file).await.or(Err(ImportError::Unopened))
}
