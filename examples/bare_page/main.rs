//! The least that a Leptos page with one request can be: the yardstick of `scripts/bench load`.

use gloo_net::http::Request;
use js_sys::{JSON, Reflect};
use leptos::prelude::*;

async fn draw() -> Option<f64> {
    let response = Request::get(option_env!("RAND_URL")?).send().await.ok()?;
    let reply = JSON::parse(&response.text().await.ok()?).ok()?;
    Reflect::get(&reply, &"value".into()).ok()?.as_f64()
}

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(|| {
        let secret = LocalResource::new(draw);
        view! {
            <h1>"Palpite"</h1>
            <button disabled=move || secret.get().flatten().is_none()>"ENVIAR"</button>
        }
    });
}
