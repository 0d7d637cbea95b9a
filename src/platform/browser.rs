//! The real platform, in parts that each have one job.

mod back;
mod clock;
mod device;
mod double_press;
mod page;
mod poster;
mod sharing;
mod site;
mod storage;

use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;

pub struct Browser;

impl Browser {
    /// It lives as long as the page, so state that holds it stays `Copy`.
    pub fn of_page() -> &'static Self {
        &Self
    }

    pub fn clock(&self) -> clock::Clock {
        clock::Clock
    }

    pub fn device(&self) -> device::Device {
        device::Device
    }

    pub fn page(&self) -> page::Document {
        page::Document
    }

    pub fn sharing(&self) -> sharing::Sharing {
        sharing::Sharing
    }

    pub fn site(&self) -> site::Site {
        site::Site
    }

    pub fn storage(&self) -> storage::Storage {
        storage::Storage
    }
}

/// Awaits a call that may have thrown before it returned its promise.
async fn finish(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    call?.await
}

/// Undefined if the browser lacks it.
fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {

    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn text_comes_back_from_real_storage_until_it_is_removed() {
        Browser.storage().write("palpite.test", "maçã 🙂\n");
        assert_eq!(Browser.storage().read("palpite.test").unwrap(), "maçã 🙂\n");
        assert!(Browser.storage().keys().contains(&"palpite.test".into()));
        Browser.storage().remove("palpite.test");
        assert_eq!(Browser.storage().read("palpite.test").unwrap(), "");
    }
}
