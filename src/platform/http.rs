//! Requests, with their deadlines.

use gloo_net::Error;
use gloo_net::http::Request;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AbortController, AbortSignal, RequestCache};

use super::{NoReply, Remote, Reply, dom};

const RAND_DEADLINE_MILLIS: u32 = 8_000;
const FILE_DEADLINE_MILLIS: u32 = 30_000;

pub async fn get(remote: Remote) -> Result<Reply, NoReply> {
    let (url, cache, millis) = match remote {
        Remote::Rand { min, max } => {
            (rand_url(&rand_endpoint(), min, max), RequestCache::NoStore, RAND_DEADLINE_MILLIS)
        }
        Remote::WordLists { is_retry } => {
            let cache = if is_retry { RequestCache::Reload } else { RequestCache::Default };
            (page_setting("words-url"), cache, FILE_DEADLINE_MILLIS)
        }
        Remote::Meanings => {
            (page_setting("meanings-url"), RequestCache::Default, FILE_DEADLINE_MILLIS)
        }
    };
    let deadline = AbortSignal::timeout_with_u32(millis);
    let request = Abort::on_drop_or_at(&deadline).ok_or(NoReply::Unreachable)?;
    send(&url, cache, &request.0.signal()).await.map_err(|_| match deadline.aborted() {
        true => NoReply::TimedOut,
        false => NoReply::Unreachable,
    })
}

/// The signal covers the body too: headers alone are no reply.
async fn send(url: &str, cache: RequestCache, signal: &AbortSignal) -> Result<Reply, Error> {
    let response = Request::get(url).cache(cache).abort_signal(Some(signal)).send().await?;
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
