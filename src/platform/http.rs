//! The browser's side of [`Platform::get`](super::Platform::get).

use std::time::Duration;

use gloo_net::Error;
use gloo_net::http::Request;
use js_sys::Promise;
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestCache};

use super::browser::is_abort;
use super::{NoReply, Remote, Reply};

pub async fn get(remote: Remote) -> Result<Reply, NoReply> {
    match remote {
        Remote::Rand { min, max } => {
            let url = rand_url(&page_setting("rand-url"), min, max);
            fetch(&url, RequestCache::NoStore, Duration::from_secs(8)).await
        }
        Remote::WordLists => {
            fetch(&page_setting("words-url"), RequestCache::Default, Duration::from_secs(30)).await
        }
    }
}

/// Reads a `<meta>` of `index.html`, where the build writes its settings.
fn page_setting(name: &str) -> String {
    let meta = document().get_element_by_id(name);
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

fn rand_url(endpoint: &str, min: u16, max: u16) -> String {
    let joint = if endpoint.contains('?') { '&' } else { '?' };
    format!("{endpoint}{joint}min={min}&max={max}")
}

#[wasm_bindgen]
extern "C" {
    /// The request for this URL that `assets/download.js` started before the wasm, once.
    #[wasm_bindgen(catch, js_name = takeEarlyRequest)]
    fn take_early_request(url: &str) -> Result<Option<Promise>, JsValue>;

    type EarlyReply;
    #[wasm_bindgen(method, getter)]
    fn status(this: &EarlyReply) -> u16;
    #[wasm_bindgen(method, getter)]
    fn body(this: &EarlyReply) -> String;
}

async fn fetch(url: &str, cache: RequestCache, deadline: Duration) -> Result<Reply, NoReply> {
    let Ok(Some(request)) = take_early_request(url) else {
        return send(url, cache, deadline).await.map_err(cause);
    };
    let reply = JsFuture::from(request).await.map_err(|error| no_reply(is_abort(&error)))?;
    let reply: EarlyReply = reply.unchecked_into();
    Ok(Reply { status: reply.status(), body: reply.body() })
}

/// The deadline covers the body too: headers alone are no reply.
async fn send(url: &str, cache: RequestCache, deadline: Duration) -> Result<Reply, Error> {
    let controller = AbortController::new().ok();
    let signal = controller.as_ref().map(AbortController::signal);
    set_timeout(move || _ = controller.map(|controller| controller.abort()), deadline);
    let response = Request::get(url).cache(cache).abort_signal(signal.as_ref()).send().await?;
    Ok(Reply { status: response.status(), body: response.text().await? })
}

fn cause(error: Error) -> NoReply {
    no_reply(matches!(error, Error::JsError(error) if error.name == "AbortError"))
}

fn no_reply(was_aborted: bool) -> NoReply {
    if was_aborted { NoReply::TimedOut } else { NoReply::Unreachable }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_range_joins_any_query_of_the_endpoint() {
        assert_eq!(rand_url("/rand", 1, 300), "/rand?min=1&max=300");
        assert_eq!(rand_url("/rand?key=k", 1, 999), "/rand?key=k&min=1&max=999");
    }
}
