//! Reading what the player typed.

use crate::text::whole_number;

/// The largest number that three digits can show.
pub const LED_MAX: u16 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// From 0 to [`LED_MAX`].
    Number(u16),
    Huge,
    Negative,
    NotWhole,
}

impl Guess {
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        let negative = text.starts_with(['-', '−']);
        let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
        match whole_number(unsigned) {
            None => Self::NotWhole,
            Some(0) => Self::Number(0),
            Some(_) if negative => Self::Negative,
            Some(number) if number > LED_MAX.into() => Self::Huge,
            Some(number) => Self::Number(number as u16),
        }
    }

    pub fn number(self) -> Option<u16> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{seeded, text_of};

    #[test]
    fn reads_signs_zeros_and_thousands() {
        for (text, guess) in [
            ("0000000000000000000029", Guess::Number(29)),
            ("-0", Guess::Number(0)),
            ("−3", Guess::Negative),
            ("-1.000", Guess::Negative),
            ("65536", Guess::Huge),
            ("12.345.678", Guess::Huge),
            ("0.029", Guess::NotWhole),
            ("1.00", Guess::NotWhole),
            ("++1", Guess::NotWhole),
            ("-", Guess::NotWhole),
            ("2 9", Guess::NotWhole),
        ] {
            assert_eq!(Guess::parse(text), guess, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn agrees_with_the_standard_parser(text in text_of(&["0", "1", "9", "+", "-", " ", ",", "e"])) {
            let expected = text.trim().parse::<i128>().ok().filter(|n| (0..=999).contains(n));
            prop_assert_eq!(Guess::parse(&text).number().map(i128::from), expected);
        }
    }
}
