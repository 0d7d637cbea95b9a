//! A round's tries, as the list shows them.

use super::clash::Clash;
use super::narrowing::lies_needed;
use super::{Hint, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Try {
    pub index: usize,
    pub guess: u16,
    pub hint: Hint,
    /// While the round goes on: it is one of the hints that cannot all be true.
    pub clashes: bool,
    /// Only once the round is over.
    pub is_lie: bool,
    /// Earlier hints had already excluded this guess. Always false in Mentiroso, where such a guess
    /// may test a hint.
    pub was_ruled_out: bool,
}

pub fn list_tries(round: &Round) -> Vec<Try> {
    let clash = Clash::in_round(round).filter(|_| !round.is_over());
    let lie = round.lie_told().filter(|_| round.is_over());
    let rules = round.rules();
    let hints = round.hints();
    let item = |(index, &(guess, hint))| Try {
        index,
        guess,
        hint,
        clashes: clash.is_some_and(|clash| clash.has(index)),
        is_lie: lie == Some(index),
        was_ruled_out: rules.has_true_hints()
            && lies_needed(rules, guess, &hints[..index]).is_none(),
    };
    hints.iter().enumerate().map(item).collect()
}
