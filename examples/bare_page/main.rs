//! The least that a Leptos page with one request can be: the yardstick of `scripts/bench load`.

use gloo_net::http::Request;
use leptos::prelude::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Drawn {
    value: u16,
}

async fn draw() -> Option<u16> {
    let response = Request::get(option_env!("RAND_URL")?).send().await.ok()?;
    let drawn: Drawn = serde_json::from_str(&response.text().await.ok()?).ok()?;
    Some(drawn.value)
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
