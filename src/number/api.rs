//! The request to the rand API, and its reply.

use futures::FutureExt;
use rules::number::reply::{FetchError, read_secret};
use rules::number::secret::{Range, Secret};
use serde::Deserialize;

use crate::platform::{NoReply, Platform, Remote, Reply};

/// `{"value": 15}`, or `{"Error": "Bad Gateway", "StatusCode": 502}`.
#[derive(Default, Deserialize)]
struct RandReply {
    value: Option<f64>,
    #[serde(rename = "StatusCode")]
    status_code: Option<f64>,
}

pub fn fetch_secret(
    platform: &Platform,
    range: Range,
) -> impl Future<Output = Result<Secret, FetchError>> + use<> {
    let request = platform.get(Remote::Rand { min: Range::MIN, max: range.max() });
    request.map(move |reply| match reply {
        Ok(Reply { status, body }) => read_reply(status, &body, range),
        Err(NoReply::Unreachable) => Err(FetchError::Unreachable),
        Err(NoReply::TimedOut) => Err(FetchError::TimedOut),
    })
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
