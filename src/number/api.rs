//! The request to the rand API, and its reply.

use std::pin::pin;

use futures::future::{AbortHandle, abortable, select};
use leptos::prelude::*;
use rules::number::{Draw, DrawnSecret, FetchError, Range, Secret, Source, read_secret};
use rules::settings::DRAW_ON_DEVICE;
use serde::Deserialize;

#[cfg(test)]
use crate::platform::fake::get;
#[cfg(not(test))]
use crate::platform::{AbortOnDrop, Platform, Reply};
use crate::services::Services;

/// `{"value": 15}`, or `{"Error": "Bad Gateway", "StatusCode": 502}`.
#[derive(Default, Deserialize)]
struct RandReply {
    value: Option<f64>,
    #[serde(rename = "StatusCode")]
    status_code: Option<f64>,
}

/// A quicker reply than this shows no "Sorteando…", which would only flicker.
const DELAY_MILLIS: u32 = 400;
const DEADLINE_MILLIS: u32 = 8_000;

/// Where secrets come from. It makes one request at a time.
#[derive(Clone, Copy)]
pub struct RandApi {
    services: Services,
    request: StoredValue<Option<AbortHandle>>,
    failures_in_a_row: StoredValue<usize>,
}

impl RandApi {
    pub fn new(services: Services) -> Self {
        let api = Self {
            services,
            request: StoredValue::new(None),
            failures_in_a_row: StoredValue::new(0),
        };
        on_cleanup(move || api.abort());
        api
    }

    /// Asks the API, unless the site or the player does without it. Gives `None` if it is aborted.
    pub async fn fetch_secret(
        self,
        range: Range,
        on_delay: impl Fn(),
    ) -> Option<Result<DrawnSecret, FetchError>> {
        let Services {
            platform, store, ..
        } = self.services;
        let Some(endpoint) = platform.site().rand_endpoint() else {
            return Some(Ok(self.draw_on_device(range, Source::Site)));
        };
        if untrack(|| store.setting(DRAW_ON_DEVICE)) {
            return Some(Ok(self.draw_on_device(range, Source::Device)));
        }

        let url = rand_url(&endpoint, range);
        let reply = pin!(async {
            let reply = get(platform, &url).await.ok_or(FetchError::Unreachable)?;
            read_reply(reply.status, &reply.body, range)
        });
        let deadline = pin!(async {
            platform.clock().sleep(DELAY_MILLIS).await;
            on_delay();
            platform.clock().sleep(DEADLINE_MILLIS - DELAY_MILLIS).await;
            Err(FetchError::TimedOut)
        });
        // The deadline and `abort` both end the request by dropping it.
        let (race, handle) = abortable(select(reply, deadline));
        self.request.set_value(Some(handle));
        let (outcome, _) = race.await.ok()?.factor_first();

        self.failures_in_a_row
            .update_value(|count| *count = if outcome.is_ok() { 0 } else { *count + 1 });
        Some(outcome.map(|secret| self.stamp(secret, Source::Site)))
    }

    /// Cancels the current request. A resource runs one request at a time, so a hung one would
    /// delay the next.
    pub fn abort(self) {
        if let Some(request) = self.request.try_get_value().flatten() {
            request.abort();
        }
    }

    pub fn keeps_failing(self) -> bool {
        self.failures_in_a_row.get_value() > 1
    }

    /// For JOGAR SEM CONEXÃO.
    pub fn practice_secret(self, range: Range) -> DrawnSecret {
        self.draw_on_device(range, Source::Practice)
    }

    fn draw_on_device(self, range: Range, source: Source) -> DrawnSecret {
        let secret = Secret::draw(range, &|bound| self.services.random_below(bound));
        self.stamp(secret, source)
    }

    fn stamp(self, secret: Secret, source: Source) -> DrawnSecret {
        let draw = Draw {
            source,
            at: self.services.platform.clock().now(),
            serial: self.services.random_below(1 << 24),
        };
        DrawnSecret { secret, draw }
    }
}

/// `None` if the server cannot be reached. Tests have the fake platform answer instead.
#[cfg(not(test))]
async fn get(_: &Platform, url: &str) -> Option<Reply> {
    let guard = AbortOnDrop::new()?;
    let response = gloo_net::http::Request::get(url)
        .cache(web_sys::RequestCache::NoStore)
        .abort_signal(Some(&guard.signal()))
        .send()
        .await
        .ok()?;
    Some(Reply {
        status: response.status(),
        body: response.text().await.ok()?,
    })
}

fn rand_url(endpoint: &str, range: Range) -> String {
    let joint = if endpoint.contains('?') { '&' } else { '?' };
    format!("{endpoint}{joint}min={}&max={}", Range::MIN, range.max())
}

fn read_reply(status: u16, body: &str, range: Range) -> Result<Secret, FetchError> {
    // serde would also take a list for the fields, in their order.
    let reply = serde_json::from_str(body)
        .ok()
        .filter(|_| body.trim_start().starts_with('{'));
    let RandReply { value, status_code } = reply.unwrap_or_default();
    read_secret(status, value, status_code, range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_range_joins_an_endpoints_own_parameters() {
        assert_eq!(rand_url("/rand", Range::CLASSIC), "/rand?min=1&max=300");
        assert_eq!(
            rand_url("/rand?key=7", Range::CLASSIC),
            "/rand?key=7&min=1&max=300"
        );
    }

    #[test]
    fn accepts_any_way_to_write_a_whole_number_in_range() {
        for (body, number) in [
            (r#"{"value": 1}"#, 1),
            (r#" {"value":300,"took":[1,{}]} "#, 300),
            (r#"{"value": 15.0}"#, 15),
            (r#"{"\u0076alue": 1.5e2}"#, 150),
        ] {
            assert_eq!(
                read_reply(200, body, Range::CLASSIC).map(Secret::number),
                Ok(number)
            );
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
            (
                200,
                &format!(r#"{{"a": {}"#, "[".repeat(1_000_000)),
                200,
                "sem um número",
            ),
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
