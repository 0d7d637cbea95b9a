//! A secret encoded for a link. It is obfuscated, not encrypted.

use super::{Case, Guess, Range, Round, RoundOrigin, Secret};
use crate::Day;
use crate::codes::{from_letters, to_letters};

/// Letters only, so that a code never seems to show a number, and no vowels, so that it spells
/// nothing.
const DIGITS: &[u8; 16] = b"bcdfghjkmnpqrstv";
/// A Detetive code is this letter followed by the code of its case.
const CASE: char = 'x';
/// A code's twelve letters hold 48 bits.
const MASK: u64 = (1 << 48) - 1;
/// `HIDE` and `SHOW` are multiplicative inverses modulo 2^48.
const HIDE: u64 = 0x5dee_ce66_d00d;
const SHOW: u64 = 0xff55_3809_fec5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub secret: Secret,
    pub salt: u8,
}

impl Round {
    /// The challenge that lets a friend play this round's secret.
    pub fn challenge(&self) -> Challenge {
        let secret = self.secret();
        let salt = match self.origin() {
            RoundOrigin::Challenge { salt } => salt,
            // No two cases are alike by chance, so one needs no salt.
            RoundOrigin::Drawn(draw) if secret.case().is_none() => draw.serial as u8,
            _ => 0,
        };
        Challenge { secret, salt }
    }
}

impl Challenge {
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

    /// The top 16 of the 48 decoded bits must be zero, so nearly every damaged code is rejected.
    pub fn from_code(code: &str) -> Option<Self> {
        if let Some(code) = code.strip_prefix([CASE, CASE.to_ascii_uppercase()]) {
            let secret = Secret::of_case(Case::from_code(code)?);
            return Some(Self { secret, salt: 0 });
        }
        let hidden = from_letters(code, DIGITS)?;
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
        Round::new(
            RoundOrigin::Challenge { salt: self.salt },
            self.secret,
            today,
        )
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
        to_letters(bits.wrapping_mul(HIDE), DIGITS).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;
    use crate::number::rules::Rules;
    use crate::number::{Draw, DrawnSecret, Source};
    use crate::word::LENGTH;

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
            let draw = Draw { source: Source::Site, at: 0, serial: salt.into() };
            let challenge = DrawnSecret { secret, draw }.round(&[]).challenge();
            prop_assert_eq!(Challenge::from_code(&challenge.code().to_uppercase()), Some(challenge));
        }
    }
}
