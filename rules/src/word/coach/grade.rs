//! How good a guess was, whatever came of it.

use super::Comparison;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The only word still possible on some board.
    Sure,
    /// An exact search found no listed word that does better.
    Perfect,
    /// It loses a negligible number of tries against the coach's guess.
    Good,
    /// It fits the clues but is not in the answer list. It would be a good guess if it were.
    Reasonable,
    Costly(Cost),
    /// With no try to spare, it fits the clues of some board, and no word was clearly safer.
    FairBet,
    /// With no try to spare, it fits the clues of none.
    Hopeless,
    /// There were fewer tries than unsolved boards, so no guess could win.
    TooLate,
}

/// The tries that a guess is expected to lose against the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub tenths: usize,
    pub is_exact: bool,
}

impl Grade {
    pub(super) fn of(comparison: &Comparison, is_unlisted_fit: bool) -> Self {
        let &Comparison {
            tries_lost,
            is_exact,
            ..
        } = comparison;
        let tenths = (tries_lost * 10.0 + 0.5) as usize;
        // An estimate may be off by a tenth.
        let negligible = usize::from(!is_exact);
        if tenths > negligible {
            Self::Costly(Cost { tenths, is_exact })
        } else if is_unlisted_fit {
            Self::Reasonable
        } else if is_exact && tries_lost <= 0.0 {
            Self::Perfect
        } else {
            Self::Good
        }
    }

    pub fn cost(self) -> Option<Cost> {
        match self {
            Self::Costly(cost) => Some(cost),
            _ => None,
        }
    }

    /// Whether it costs half a try or more.
    pub fn is_weak(self) -> bool {
        self.cost().is_some_and(|cost| cost.tenths >= 5)
    }

    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Costly(_) | Self::Hopeless)
    }
}
