//! The request to the rand API, and its reply.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::number::{Draw, FetchError, Range, Secret, read_secret};
use serde::Deserialize;

use crate::platform::{NoReply, Platform, Remote, Reply};

/// `{"value": 15}`, or `{"Error": "Bad Gateway", "StatusCode": 502}`.
#[derive(Default, Deserialize)]
struct RandReply {
    value: Option<f64>,
    #[serde(rename = "StatusCode")]
    status_code: Option<f64>,
}

/// A quicker reply than this shows no "Sorteando…", which would only flicker.
const PATIENCE_MILLIS: u32 = 400;

/// One request at a time.
#[derive(Clone, Copy)]
pub struct RandApi {
    platform: &'static Platform,
    request: StoredValue<Option<AbortHandle>>,
    /// The latest draw that has kept the player waiting.
    pub slow_draw: RwSignal<Option<Draw>>,
}

impl RandApi {
    pub fn new(platform: &'static Platform) -> Self {
        Self { platform, request: StoredValue::new(None), slow_draw: RwSignal::new(None) }
    }

    /// Gives `None` if it is aborted.
    pub fn fetch_secret(
        self,
        draw: Draw,
    ) -> impl Future<Output = Option<Result<Secret, FetchError>>> {
        let range = draw.range;
        let (reply, handle) =
            abortable(self.platform.get(Remote::Rand { min: Range::MIN, max: range.max() }));
        self.request.set_value(Some(handle));
        spawn_local(async move {
            self.platform.sleep(PATIENCE_MILLIS).await;
            self.slow_draw.try_set(Some(draw));
        });
        async move {
            Some(match reply.await.ok()? {
                Ok(Reply { status, body }) => read_reply(status, &body, range),
                Err(NoReply::Unreachable) => Err(FetchError::Unreachable),
                Err(NoReply::TimedOut) => Err(FetchError::TimedOut),
            })
        }
    }

    /// A resource runs one request after another, so a hung one would hold up the next.
    pub fn abort(self) {
        if let Some(request) = self.request.get_value() {
            request.abort();
        }
    }
}

fn read_reply(status: u16, body: &str, range: Range) -> Result<Secret, FetchError> {
    // serde would also take a list for the fields, in their order.
    let reply = serde_json::from_str(body).ok().filter(|_| body.trim_start().starts_with('{'));
    let RandReply { value, status_code } = reply.unwrap_or_default();
    read_secret(status, value, status_code, range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accepts_any_way_to_write_a_whole_number_in_range() {
        for (body, number) in [
            (r#"{"value": 1}"#, 1),
            (r#" {"value":300,"took":[1,{}]} "#, 300),
            (r#"{"value": 15.0}"#, 15),
            (r#"{"\u0076alue": 1.5e2}"#, 150),
        ] {
            assert_eq!(read_reply(200, body, Range::CLASSIC).map(Secret::number), Ok(number));
        }
    }

    #[test]
    fn every_bad_reply_has_its_code_and_cause() {
        let bad_gateway = r#"{"Error": "Bad Gateway", "StatusCode": 502}"#;
        for (status, body, code, cause) in [
            (502, bad_gateway, 502, "falhou"),
            (404, "<html>Not found</html>", 404, "não foi encontrado"),
            (400, "", 400, "recusou"),
            (500, r#"{"value": 15}"#, 500, "falhou"),
            (200, bad_gateway, 502, "falhou"),
            (200, r#"{"Error": "x", "StatusCode": 5020}"#, 200, "falhou"),
            (200, r#"{"Error": "x", "StatusCode": -1}"#, 200, "falhou"),
            (200, "junk", 200, "sem um número"),
            (200, "{}", 200, "sem um número"),
            (200, "[15, null]", 200, "sem um número"),
            (200, r#"{"value": "15"}"#, 200, "sem um número"),
            (200, r#"{"value": 0}"#, 200, "inválido"),
            (200, r#"{"value": 301}"#, 200, "inválido"),
            (200, r#"{"value": 1.5}"#, 200, "sem um número"),
            (200, &format!(r#"{{"a": {}"#, "[".repeat(1_000_000)), 200, "sem um número"),
            (200, r#"{"value": 65551}"#, 200, "inválido"),
        ] {
            let error = read_reply(status, body, Range::CLASSIC).unwrap_err();
            assert!(
                error.code() == code && error.cause().contains(cause),
                "{error:?} for {body:.40}"
            );
        }
    }
}
