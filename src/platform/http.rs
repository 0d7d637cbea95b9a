//! Requests, with their deadlines.

use gloo_net::Error;
use gloo_net::http::{Request, Response};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal, RequestCache};

use super::{NoReply, Remote, Reply, dom};

const RAND_DEADLINE_MILLIS: u32 = 8_000;

#[wasm_bindgen]
extern "C" {
    /// From `assets/download.js`, which may have asked for the file before the app started.
    #[wasm_bindgen(catch, js_namespace = download)]
    async fn take(name: &str) -> Result<JsValue, JsValue>;
}

pub async fn get(remote: Remote) -> Result<Reply, NoReply> {
    match remote {
        Remote::Rand { min, max } => ask_rand(&rand_url(&rand_endpoint(), min, max)).await,
        Remote::WordLists => site_file(&page_setting("words-url")).await,
        Remote::Meanings => site_file(&page_setting("meanings-url")).await,
    }
}

async fn site_file(name: &str) -> Result<Reply, NoReply> {
    let response = take(name).await.or(Err(NoReply::Unreachable))?;
    read(response.unchecked_into::<web_sys::Response>().into()).await.or(Err(NoReply::Unreachable))
}

async fn ask_rand(url: &str) -> Result<Reply, NoReply> {
    let deadline = AbortSignal::timeout_with_u32(RAND_DEADLINE_MILLIS);
    let request = Abort::on_drop_or_at(&deadline).ok_or(NoReply::Unreachable)?;
    send(url, &request.0.signal()).await.map_err(|_| match deadline.aborted() {
        true => NoReply::TimedOut,
        false => NoReply::Unreachable,
    })
}

/// The signal covers the body too: headers alone are no reply.
async fn send(url: &str, signal: &AbortSignal) -> Result<Reply, Error> {
    read(Request::get(url).cache(RequestCache::NoStore).abort_signal(Some(signal)).send().await?)
        .await
}

async fn read(response: Response) -> Result<Reply, Error> {
    Ok(Reply { status: response.status(), body: response.text().await? })
}

/// `AbortSignal.any` would join the two causes, but Safari has it only from 17.4.
struct Abort(AbortController);

impl Abort {
    fn on_drop_or_at(deadline: &AbortSignal) -> Option<Self> {
        let controller = AbortController::new().ok()?;
        let timed = controller.clone();
        deadline.set_onabort(Some(Closure::once_into_js(move || timed.abort()).unchecked_ref()));
        Some(Self(controller))
    }
}

impl Drop for Abort {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub fn rand_endpoint() -> String {
    page_setting("rand-url")
}

/// Reads a `<meta>` of `index.html`, where the build writes its settings.
fn page_setting(name: &str) -> String {
    dom::by_id(name).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

fn rand_url(endpoint: &str, min: u16, max: u16) -> String {
    let joint = if endpoint.contains('?') { '&' } else { '?' };
    format!("{endpoint}{joint}min={min}&max={max}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_range_joins_any_query_that_the_endpoint_has() {
        assert_eq!(rand_url("/rand", 1, 300), "/rand?min=1&max=300");
        assert_eq!(rand_url("/rand?key=k", 1, 20), "/rand?key=k&min=1&max=20");
    }
}
