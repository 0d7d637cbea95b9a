//! The number that five statements point to, and the way in: how a player works it out.
//! Any change to this file changes past days, and which codes are read.

use super::numbers::Numbers;
use super::statement::{Statement, StatementKind::*};

const MOST_CANDIDATES: u32 = 12;

/// The kind of contradiction among statements. The discriminant is the effort of noticing it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClashKind {
    /// Two on one subject, such as "É par" and "Termina em 9".
    Plain = 0,
    Hidden = 4,
    ThreeWay = 10,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    pub number: u16,
    pub clash: ClashKind,
    /// A bit for the place of each statement in the clash.
    pub suspects: u8,
    /// The numbers that fit all the other statements.
    pub candidates: Numbers,
}

impl Solution {
    /// `sets` are the numbers that fit each statement.
    pub fn of(statements: [Statement; 5], sets: [Numbers; 5]) -> Option<Self> {
        let (fit_five, fit_four) = Numbers::in_all_and_nearly_all(&sets);
        if !fit_five.is_empty() || fit_four.count() != 1 {
            return None;
        }
        let number = fit_four.lowest();
        let liar = sets.iter().position(|set| !set.has(number))?;
        // Four truths never clash, so only groups with the liar can.
        let groups = (0..32u8).filter(|group| group >> liar & 1 == 1);
        let clashes = groups.filter_map(|suspects| {
            let mut common = Numbers::ALL;
            let mut candidates = Numbers::ALL;
            let mut shared = u8::MAX;
            for (place, &set) in sets.iter().enumerate() {
                if suspects >> place & 1 == 1 {
                    common = common & set;
                    shared &= subjects(statements[place]);
                } else {
                    candidates = candidates & set;
                }
            }
            let clash = match (suspects.count_ones(), shared) {
                (2, 0) => ClashKind::Hidden,
                (2, _) => ClashKind::Plain,
                (3, _) => ClashKind::ThreeWay,
                _ => return None,
            };
            common.is_empty().then_some(Self {
                number,
                clash,
                suspects,
                candidates,
            })
        });
        // A player notices the plainest clash first, so that clash must leave few enough numbers to
        // try.
        let plainest = clashes.min_by_key(|way| (way.clash as u32, way.candidates.count()))?;
        (plainest.candidates.count() <= MOST_CANDIDATES).then_some(plainest)
    }

    /// The measure of difficulty: seeing the clash, and one more for each number to try.
    pub fn effort(&self) -> u32 {
        self.clash as u32 + self.candidates.count()
    }
}

/// What a statement is about, a bit for each subject.
fn subjects(statement: Statement) -> u8 {
    const ENDING: u8 = 1;
    const SIZE: u8 = 2;
    const SUM: u8 = 4;
    const DIGITS: u8 = 8;
    const ORDER: u8 = 16;
    match (statement.kind, statement.value) {
        (Parity, _) | (MultipleOf, 4 | 5) => ENDING,
        (Sum | SumParity, _) | (MultipleOf, 3 | 9) => SUM,
        (Above | Below | Length, _) => SIZE,
        (EndsIn | OnlyParity, _) => ENDING | DIGITS,
        (StartsWith | TensDigit, _) => SIZE | DIGITS,
        (Has | Lacks, _) => DIGITS,
        (Repeats | Rises | Falls | Mirrored, _) => ORDER,
        (MultipleOf, _) => 0,
    }
}
