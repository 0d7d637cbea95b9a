//! A case as twelve consonants, for saves and links. The format is frozen.

use super::Case;
use super::statement::{CODES, Statement};
use crate::codes::{from_letters, to_letters};

/// With no vowel, a code spells no word; with no digit, it suggests no number.
const LETTERS: &[u8] = b"bcdfghjklmnpqrstvwxz";
/// Valid codes are multiples of this prime, so one wrong letter or two swapped letters are
/// detected.
const CHECK: u64 = 397;
const BASE: u64 = CODES as u64;

impl Case {
    pub fn code(self) -> String {
        let codes = self.statements.map(Statement::code).into_iter();
        let packed = codes.rfold(0, |packed, code| packed * BASE + u64::from(code));
        to_letters(packed * CHECK, LETTERS).rev().collect()
    }

    pub fn from_code(text: &str) -> Option<Self> {
        let checked = from_letters(&String::from_iter(text.chars().rev()), LETTERS)?;
        let packed = checked / CHECK;
        if !checked.is_multiple_of(CHECK) || packed >= BASE.pow(5) {
            return None;
        }
        let at = |place| Statement::from_code((packed / BASE.pow(place) % BASE) as u16);
        Self::new([at(0)?, at(1)?, at(2)?, at(3)?, at(4)?])
    }
}
