//! A secret inside a link, hidden from the eye but not from a programmer.

use super::case::Case;
use super::guess::Guess;
use super::round::{Origin, Round};
use super::secret::{Range, Secret};
use crate::calendar::Day;

/// Letters only, so that a code never seems to show a number, and no vowels, so that it spells
/// nothing.
const DIGITS: &[u8; 16] = b"bcdfghjkmnpqrstv";
/// Starts the code of a Detetive, which is its case's.
const CASE: char = 'x';
const LENGTH: usize = 12;
const MASK: u64 = (1 << (4 * LENGTH)) - 1;
/// Multiplying by one undoes multiplying by the other.
const HIDE: u64 = 0x5dee_ce66_d00d;
const SHOW: u64 = 0xff55_3809_fec5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub secret: Secret,
    pub salt: u8,
}

impl Challenge {
    /// No two cases are alike by chance, so one needs no salt.
    pub fn new(secret: Secret, salt: u8) -> Self {
        Self {
            secret,
            salt: if secret.case().is_some() { 0 } else { salt },
        }
    }

    /// Reads the number that a player picked. The error is for them to read.
    pub fn from_typed(text: &str, range: Range, salt: u8) -> Result<Self, String> {
        let secret = Guess::parse(text)
            .number()
            .and_then(|number| Secret::new(number, range, None));
        Ok(Self {
            secret: secret.ok_or(format!("Escolha um número inteiro de {range}."))?,
            salt,
        })
    }

    /// 32 of the code's 48 bits are fields, so almost any damage gives no challenge at all.
    pub fn from_code(code: &str) -> Option<Self> {
        if let Some(code) = code.strip_prefix([CASE, CASE.to_ascii_uppercase()]) {
            return Some(Self::new(Secret::of_case(Case::from_code(code)?), 0));
        }
        let mut hidden = 0;
        for letter in Some(code).filter(|code| code.len() == LENGTH)?.bytes() {
            let digit = DIGITS
                .iter()
                .position(|&digit| digit == letter.to_ascii_lowercase())?;
            hidden = hidden << 4 | digit as u64;
        }
        let bits = u32::try_from(hidden.wrapping_mul(SHOW) & MASK).ok()?;
        let field = |shift: u32, width: u32| (bits >> shift) as u16 % (1 << width);
        let lie = Some(field(28, 4) as u8).filter(|&lie| lie > 0);
        let secret = Secret::new(field(8, 10), Range::up_to(field(18, 10))?, lie)?;
        Some(Self {
            secret,
            salt: bits as u8,
        })
    }

    pub fn round(self, today: Day) -> Round {
        Round::new(Origin::Challenge { salt: self.salt }, self.secret, today)
    }

    pub fn code(self) -> String {
        let Self { secret, salt } = self;
        if let Some(case) = secret.case() {
            return format!("{CASE}{}", case.code());
        }
        let bits = (u64::from(secret.lie().unwrap_or(0)) << 28)
            + (u64::from(secret.range().max()) << 18)
            + (u64::from(secret.number()) << 8)
            + u64::from(salt);
        let hidden = bits.wrapping_mul(HIDE);
        (0..LENGTH)
            .rev()
            .map(|place| char::from(DIGITS[(hidden >> (4 * place)) as usize % 16]))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;
    use crate::number::rules::Rules;

    fn picked(text: &str) -> Result<Challenge, String> {
        Challenge::from_typed(text, Range::CLASSIC, 7)
    }

    #[test]
    fn the_code_is_frozen() {
        assert_eq!(picked(" 042 ").unwrap().code(), "gchfqvtcsdhq");
    }

    #[test]
    fn a_pick_outside_the_range_is_refused() {
        for text in ["0", "301", "1,5", ""] {
            assert_eq!(
                picked(text).unwrap_err(),
                "Escolha um número inteiro de 1 a 300."
            );
        }
    }

    #[test]
    fn a_changed_or_missing_letter_is_noticed() {
        let code = picked("42").unwrap().code();
        for place in 0..LENGTH {
            for letter in DIGITS
                .map(|digit| char::from(digit).to_string())
                .into_iter()
                .chain(["".into()])
            {
                let changed = [&code[..place], &letter, &code[place + 1..]].concat();
                assert_eq!(
                    Challenge::from_code(&changed).is_some(),
                    changed == code,
                    "{changed}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_challenge_comes_back_from_its_code(
            range in prop::sample::select(&Range::ALL), pick: u32, rules in prop::sample::select(&Rules::ALL), salt: u8,
        ) {
            let secret = Secret::draw(rules.range(range), &|bound| pick % bound);
            let secret = secret.under(rules, &|bound| pick / 1000 % bound);
            let challenge = Challenge::new(secret, salt);
            prop_assert_eq!(Challenge::from_code(&challenge.code().to_uppercase()), Some(challenge));
        }
    }
}
