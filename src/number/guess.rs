//! Reading what the player typed.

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
        if !is_digits(unsigned) && !has_thousands_dots(unsigned) {
            return Self::NotWhole;
        }
        match unsigned.parse() {
            Ok(0) => Self::Number(0),
            _ if negative => Self::Negative,
            Ok(number @ ..=LED_MAX) => Self::Number(number),
            _ => Self::Huge,
        }
    }

    pub fn number(self) -> Option<u16> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Brazilians write one thousand as `1.000`.
fn has_thousands_dots(text: &str) -> bool {
    let mut groups = text.split('.');
    let lead = groups.next().unwrap_or_default();
    is_digits(lead)
        && lead.len() <= 3
        && !lead.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::arbitrary_texts;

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

    #[test]
    fn agrees_with_the_standard_parser_on_any_text() {
        for text in arbitrary_texts(&["0", "1", "9", "+", "-", " ", ",", "e"]) {
            let expected = text.trim().parse::<i128>().ok().filter(|n| (0..=999).contains(n));
            assert_eq!(Guess::parse(&text).number().map(i128::from), expected, "{text:?}");
        }
    }
}
