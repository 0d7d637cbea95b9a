//! The rand API's contract: from a status and a body to a secret.

use super::guess::LED_MAX;
use super::{Range, Secret};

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

/// Takes the body's `value` and `StatusCode`. JSON has one kind of number, so 15.0 is 15.
pub fn read_secret(
    status: u16,
    value: Option<f64>,
    failure_code: Option<f64>,
    range: Range,
) -> Result<Secret, FetchError> {
    if !(200..300).contains(&status) {
        return Err(FetchError::Failed(status));
    }
    match (value, failure_code) {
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
    use crate::arbitrary::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_code_fits_the_led(code in prop_oneof![any::<f64>(), (-9..2000).prop_map(f64::from)]) {
            let error = read_secret(200, None, Some(code), Range::CLASSIC).unwrap_err();
            prop_assert!(error.code() <= LED_MAX);
        }
    }
}
