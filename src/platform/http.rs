//! The browser's side of [`Platform::get`](super::Platform::get).

use std::time::Duration;

use gloo_net::http::Request;
use leptos::prelude::{document, set_timeout};
use web_sys::{AbortController, RequestCache};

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

/// The deadline covers the body too: headers alone are no reply.
async fn fetch(url: &str, cache: RequestCache, deadline: Duration) -> Result<Reply, NoReply> {
    let controller = AbortController::new().map_err(|_| NoReply::Unreachable)?;
    let signal = controller.signal();
    set_timeout(move || controller.abort(), deadline);

    let cause = |_| if signal.aborted() { NoReply::TimedOut } else { NoReply::Unreachable };
    let request = Request::get(url).cache(cache).abort_signal(Some(&signal));
    let response = request.send().await.map_err(cause)?;
    let body = response.text().await.map_err(cause)?;
    Ok(Reply { status: response.status(), body })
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
