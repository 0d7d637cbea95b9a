//! The site's own files, and a guard for requests.

use gloo_net::http::Response;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal};

use super::dom;

#[wasm_bindgen]
extern "C" {
    /// From `assets/download.js`, which may have asked for the file before the app started.
    #[wasm_bindgen(catch, js_namespace = download)]
    async fn take(name: &str) -> Result<JsValue, JsValue>;
}

pub async fn site_file(name: &str) -> Option<String> {
    let response = take(&page_setting(&format!("{name}-url"))).await.ok()?;
    let response = Response::from(response.unchecked_into::<web_sys::Response>());
    response.text().await.ok().filter(|_| response.ok())
}

/// Aborts a request, body and all, when the future that waits for it is dropped.
pub struct AbortOnDrop(AbortController);

impl AbortOnDrop {
    pub fn new() -> Option<Self> {
        AbortController::new().ok().map(Self)
    }

    pub fn signal(&self) -> AbortSignal {
        self.0.signal()
    }
}

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Reads a `<meta>` of `index.html`, where the build writes its settings.
pub fn page_setting(name: &str) -> String {
    dom::by_id(name).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}
