//! A case as twelve consonants, for saves and links. The format is frozen.

use super::Case;
use super::statement::{CODES, Statement};

/// With no vowel, a code spells no word; with no digit, it suggests no number.
const LETTERS: &[u8; 20] = b"bcdfghjklmnpqrstvwxz";
const LENGTH: usize = 12;
/// A code is a multiple of this prime, which no wrong letter or swap of two letters leaves it.
const CHECK: u64 = 397;

impl Case {
    pub fn code(self) -> String {
        let codes = self
            .statements
            .iter()
            .map(|statement| u64::from(statement.code()));
        let mut rest = codes
            .rev()
            .fold(0, |packed, code| packed * CODES as u64 + code)
            * CHECK;
        let mut text = String::new();
        for _ in 0..LENGTH {
            text.push(LETTERS[take(&mut rest, LETTERS.len())].into());
        }
        text
    }

    pub fn from_code(text: &str) -> Option<Self> {
        if text.len() != LENGTH {
            return None;
        }
        let checked = text.bytes().rev().try_fold(0, |checked, letter| {
            let digit = LETTERS
                .iter()
                .position(|&known| known == letter.to_ascii_lowercase())?;
            Some(checked * LETTERS.len() as u64 + digit as u64)
        })?;
        let mut rest = checked / CHECK;
        let mut next = || Statement::from_code(take(&mut rest, CODES) as u16);
        let statements = [next()?, next()?, next()?, next()?, next()?];
        if rest > 0 || !checked.is_multiple_of(CHECK) {
            return None;
        }
        Self::new(statements)
    }
}

/// Removes the lowest digit in `base`.
fn take(rest: &mut u64, base: usize) -> usize {
    let digit = *rest % base as u64;
    *rest /= base as u64;
    digit as usize
}
