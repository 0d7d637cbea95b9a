//! A puzzle of Detetive: five statements about a number from 1 to 300, of which one is a lie.

mod clash_reason;
mod code;
mod daily;
mod deduction;
mod maker;
mod numbers;
#[cfg(test)]
mod oracle;
mod random;
mod solution;
mod statement;
#[cfg(test)]
mod tests;

use self::solution::Solution;
use self::statement::Statement;

pub use deduction::{Candidate, DeductionStep};
pub use random::split_mix;

/// Exactly one number fits four of the statements, and none fits all five. Two or three of them
/// contradict each other, which gives the player a place to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    statements: [Statement; 5],
    number: u16,
}

impl Case {
    fn new(statements: [Statement; 5]) -> Option<Self> {
        let solution = Solution::of(statements, statements.map(Statement::numbers))?;
        Some(Self {
            statements,
            number: solution.number,
        })
    }

    pub fn statements(self) -> [Statement; 5] {
        self.statements
    }

    pub fn number(self) -> u16 {
        self.number
    }

    /// The place of the false statement, counting from 0.
    pub fn liar(self) -> usize {
        self.statements
            .iter()
            .take_while(|statement| statement.fits(self.number))
            .count()
    }
}
