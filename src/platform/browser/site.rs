use wasm_bindgen::prelude::*;

use crate::platform::dom;

/// The site's own files and settings.
pub struct Site;

impl Site {
    /// The text of one of its files. `assets/loader.js` tries until it has come.
    pub async fn site_file(&self, name: &str) -> String {
        load_text(name).await.as_string().unwrap_or_default()
    }

    /// Waits for the page to be playable, and then for all the other files.
    pub async fn fetch_the_rest(&self) {
        fetch_the_rest().await;
    }

    /// `None` in a site built with `RAND_URL=device`.
    pub fn rand_endpoint(&self) -> Option<String> {
        dom::by_id("rand-url")?
            .get_attribute("content")
            .filter(|url| url != "device")
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = loader, js_name = text)]
    async fn load_text(name: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = loader, js_name = fetchTheRest)]
    async fn fetch_the_rest();
}
