//! A round's tries, as the list shows them.

use super::clash::Clash;
use super::round::Round;
use super::secret::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Try {
    pub index: usize,
    pub guess: u16,
    pub hint: Hint,
    /// While the round goes on: it is one of the hints that cannot all be true.
    pub clashes: bool,
    /// Only once the round is over.
    pub is_lie: bool,
}

pub fn list_tries(round: &Round) -> Vec<Try> {
    let clash = Clash::in_round(round).filter(|_| !round.is_over());
    let lie = round.lie_told().filter(|_| round.is_over());
    let item = |(index, (guess, hint))| Try {
        index,
        guess,
        hint,
        clashes: clash.is_some_and(|clash| clash.has(index)),
        is_lie: lie == Some(index),
    };
    round.hints().into_iter().enumerate().map(item).collect()
}
