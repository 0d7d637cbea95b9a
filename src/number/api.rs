//! The rand API's contract: from a status and a body to a secret.

use serde::Deserialize;

use super::guess::LED_MAX;
use super::round::{Range, Secret};
use crate::json;
use crate::platform::{NoReply, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    /// The server reported a failure, in the status or in the body.
    Failed(u16),
    /// A success with no whole number in it.
    Unreadable(u16),
    /// A success whose number is outside the range.
    OutOfRange(u16),
    NoReply(NoReply),
}

impl FetchError {
    /// What the LED shows. Browsers report a missing reply as status 0.
    pub fn code(self) -> u16 {
        match self {
            Self::Failed(code) | Self::Unreadable(code) | Self::OutOfRange(code) => code,
            Self::NoReply(_) => 0,
        }
    }

    pub fn cause(self) -> &'static str {
        match self {
            Self::Failed(404) => "O servidor do sorteio não foi encontrado.",
            Self::Failed(400..500) => "O servidor do sorteio recusou o pedido.",
            Self::Failed(_) => "O servidor do sorteio falhou.",
            Self::Unreadable(_) => "A resposta veio sem um número válido.",
            Self::OutOfRange(_) => "O servidor sorteou um número inválido.",
            Self::NoReply(NoReply::Unreachable) => "Sem conexão com o servidor do sorteio.",
            Self::NoReply(NoReply::TimedOut) => "O servidor demorou demais para responder.",
        }
    }
}

#[derive(Default, Deserialize)]
struct Body {
    value: Option<i32>,
    #[serde(rename = "StatusCode")]
    status_code: Option<i32>,
}

pub fn read_secret(reply: Result<Reply, NoReply>, range: Range) -> Result<Secret, FetchError> {
    let reply = reply.map_err(FetchError::NoReply)?;
    let status = reply.status;
    if !reply.is_success() {
        return Err(FetchError::Failed(status));
    }
    match json::parse(&reply.body).unwrap_or_default() {
        Body { value: Some(value), .. } => on_led(value)
            .and_then(|number| Secret::new(number, range))
            .ok_or(FetchError::OutOfRange(status)),
        Body { status_code: Some(code), .. } => {
            Err(FetchError::Failed(on_led(code).unwrap_or(status)))
        }
        Body { .. } => Err(FetchError::Unreadable(status)),
    }
}

fn on_led(number: i32) -> Option<u16> {
    u16::try_from(number).ok().filter(|&number| number <= LED_MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::arbitrary_texts;

    fn read(body: &str) -> Result<Secret, FetchError> {
        read_secret(Ok(Reply { status: 200, body: body.into() }), Range::CLASSIC)
    }

    #[test]
    fn accepts_both_ends_of_the_range_and_unknown_fields() {
        for (body, number) in [(r#"{"value": 1}"#, 1), (r#" {"value":300,"took":[1,{}]} "#, 300)] {
            assert_eq!(read(body).ok(), Secret::new(number, Range::CLASSIC));
        }
    }

    #[test]
    fn any_body_gives_a_secret_or_a_code_that_fits_the_led() {
        let parts = [r#"{"value":"#, r#"{"StatusCode":"#, "}", "3", "00", "-", ".", "e", "[", "\""];
        for body in arbitrary_texts(&parts) {
            match read(&body) {
                Ok(_) => assert!(body.contains("value"), "{body}"),
                Err(error) => assert!(error.code() <= LED_MAX, "{body}"),
            }
        }
    }
}
