//! The rand API's contract: from a status and a body to a secret.

use super::guess::LED_MAX;
use super::secret::{Range, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    /// The server reported a failure, in the status or in the body.
    Failed(u16),
    /// A success with no whole number in it.
    Unreadable(u16),
    /// A success whose number is outside the range.
    OutOfRange(u16),
    Unreachable,
    TimedOut,
}

impl FetchError {
    /// What the LED shows. Browsers report a missing reply as status 0.
    pub fn code(self) -> u16 {
        match self {
            Self::Failed(code) | Self::Unreadable(code) | Self::OutOfRange(code) => code,
            Self::Unreachable | Self::TimedOut => 0,
        }
    }

    pub fn cause(self) -> &'static str {
        match self {
            Self::Failed(404) => "O servidor do sorteio não foi encontrado.",
            Self::Failed(400..500) => "O servidor do sorteio recusou o pedido.",
            Self::Failed(_) => "O servidor do sorteio falhou.",
            Self::Unreadable(_) => "A resposta veio sem um número válido.",
            Self::OutOfRange(_) => "O servidor sorteou um número inválido.",
            Self::Unreachable => "Sem conexão com o servidor do sorteio.",
            Self::TimedOut => "O servidor demorou demais para responder.",
        }
    }
}

/// `number_at` gives a number of the body by its name. JSON has one kind of number, so 15.0 is 15.
pub fn read_secret(
    status: u16,
    number_at: &dyn Fn(&str) -> Option<f64>,
    range: Range,
) -> Result<Secret, FetchError> {
    if !(200..300).contains(&status) {
        return Err(FetchError::Failed(status));
    }
    match (number_at("value"), number_at("StatusCode")) {
        (Some(value), _) if value.fract() == 0.0 => on_led(value)
            .and_then(|number| Secret::new(number, range, None))
            .ok_or(FetchError::OutOfRange(status)),
        (_, Some(code)) => Err(FetchError::Failed(on_led(code).unwrap_or(status))),
        _ => Err(FetchError::Unreadable(status)),
    }
}

fn on_led(number: f64) -> Option<u16> {
    Some(number as u16).filter(|&whole| f64::from(whole) == number && whole <= LED_MAX)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{seeded, text_of};
    use crate::testing::json_number;

    fn read(body: &str) -> Result<u16, FetchError> {
        read_secret(200, &|name| json_number(body, name), Range::CLASSIC).map(Secret::number)
    }

    #[test]
    fn accepts_any_way_to_write_a_whole_number_in_range() {
        for (body, number) in [
            (r#"{"value": 1}"#, 1),
            (r#" {"value":300,"took":[1,{}]} "#, 300),
            (r#"{"value": 15.0}"#, 15),
            (r#"{"\u0076alue": 1.5e2}"#, 150),
        ] {
            assert_eq!(read(body), Ok(number));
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
            let error =
                read_secret(status, &|name| json_number(body, name), Range::CLASSIC).unwrap_err();
            assert!(
                error.code() == code && error.cause().contains(cause),
                "{error:?} for {body:.40}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_code_fits_the_led(code in text_of(&["3", "00", "-", ".", "e"])) {
            let error = read(&format!(r#"{{"StatusCode": {code}}}"#)).unwrap_err();
            prop_assert!(error.code() <= LED_MAX);
        }
    }
}
