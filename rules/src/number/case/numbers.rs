//! Sets of the numbers in play, a bit for each: the maker tries thousands of statements.

use derive_more::{BitAnd, BitOr, Not};

pub const MAX: u16 = 300;

/// Bit 0 of the first word is the number 1.
#[derive(Clone, Copy, PartialEq, Eq, BitAnd, BitOr, Not)]
pub struct Numbers(u128, u128, u64);

impl Numbers {
    pub const NONE: Self = Self(0, 0, 0);
    pub const ALL: Self = Self(u128::MAX, u128::MAX, (1 << (MAX - 256)) - 1);
    pub const ONE_DIGIT: Self = Self((1 << 9) - 1, 0, 0);

    pub fn only(number: u16) -> Self {
        match number - 1 {
            bit @ ..128 => Self(1 << bit, 0, 0),
            bit @ 128..256 => Self(0, 1 << (bit - 128), 0),
            bit => Self(0, 0, 1 << (bit - 256)),
        }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0 && self.1 == 0 && self.2 == 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones() + self.1.count_ones() + self.2.count_ones()
    }

    pub fn has(self, number: u16) -> bool {
        !(self & Self::only(number)).is_empty()
    }

    /// Past [`MAX`] if there is none.
    pub fn lowest(self) -> u16 {
        let bit = match self {
            Self(0, 0, high) => 256 + high.trailing_zeros(),
            Self(0, middle, _) => 128 + middle.trailing_zeros(),
            Self(low, ..) => low.trailing_zeros(),
        };
        bit as u16 + 1
    }

    /// The numbers that are in all of `sets`, and those that are in all but one at least.
    pub fn in_all_and_nearly_all(sets: &[Self]) -> (Self, Self) {
        let mut all = Self::ALL;
        let mut nearly_all = Self::ALL;
        for &set in sets {
            nearly_all = nearly_all & set | all;
            all = all & set;
        }
        (all, nearly_all)
    }
}
