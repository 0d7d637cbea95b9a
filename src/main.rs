use leptos::prelude::document;
use leptos::wasm_bindgen::JsCast;

#[allow(clippy::disallowed_methods, reason = "it mounts the app")]
fn main() {
    console_error_panic_hook::set_once();
    let parent = document()
        .get_element_by_id("app")
        .expect("index.html has this element");
    leptos::mount::mount_to(parent.unchecked_into(), palpite::App).forget();
}
