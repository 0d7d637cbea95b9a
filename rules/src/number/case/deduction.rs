//! How a case is worked out, step by step.

use super::clash_reason::clash_reason;
use super::numbers::MAX;
use super::solution::Solution;
use super::statement::{StatementKind, digit_sum};
use super::{Case, Statement};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeductionStep {
    pub title: String,
    /// The places of the witnesses that it is about.
    pub witnesses: Vec<usize>,
    pub candidates: Vec<Candidate>,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub number: u16,
    /// `None` until the last step decides it.
    pub is_answer: Option<bool>,
    /// The sum of its digits, if that is what decides.
    pub sum: Option<u16>,
}

impl Case {
    /// The statements that clash, the numbers that the others leave, and the one that stands.
    pub fn deduction(self) -> [DeductionStep; 3] {
        let solution = Solution::of(self.statements, self.statements.map(Statement::numbers));
        let solution = solution.expect("a case is made only of statements that have one");
        let (suspects, others): (Vec<_>, Vec<_>) =
            (0..5).partition(|place| solution.suspects >> place & 1 == 1);
        let numbers = Vec::from_iter((1..=MAX).filter(|&number| solution.candidates.has(number)));

        let conclusion = self.conclusion(&suspects, &numbers);
        let clash = DeductionStep {
            title: format!("Uma destas {} mente", in_words(&suspects)),
            reason: match suspects[..] {
                [one, other] => clash_reason(self.statements[one], self.statements[other]),
                _ => "Nenhum número até 300 serve para as três".into(),
            },
            witnesses: suspects,
            ..DeductionStep::default()
        };
        let undecided = |number| Candidate {
            number,
            is_answer: None,
            sum: None,
        };
        let truths = DeductionStep {
            title: format!("As outras {} dizem a verdade", in_words(&others)),
            witnesses: others,
            candidates: numbers.into_iter().map(undecided).collect(),
            ..DeductionStep::default()
        };
        [clash, truths, conclusion]
    }

    fn conclusion(self, suspects: &[usize], numbers: &[u16]) -> DeductionStep {
        let lie = self.statements[self.liar()];
        let truths = suspects.iter().map(|&place| self.statements[place]);
        let truths = Vec::from_iter(truths.filter(|&statement| statement != lie));
        let title = match truths[..] {
            _ if numbers.len() == 1 => format!("Então é o {}", self.number),
            [truth] => format!("Só um deles combina com “{truth}”"),
            _ => "Só um deles combina com duas das três suspeitas".into(),
        };
        let is_about_sum = truths
            .iter()
            .any(|it| matches!(it.kind, StatementKind::Sum | StatementKind::SumParity));
        let decided = |&number: &u16| Candidate {
            number,
            is_answer: Some(number == self.number),
            sum: is_about_sum.then(|| digit_sum(number)),
        };
        DeductionStep {
            title,
            witnesses: Vec::new(),
            candidates: numbers.iter().map(decided).collect(),
            reason: format!("Ele desmente “{lie}”"),
        }
    }
}

fn in_words(witnesses: &[usize]) -> &'static str {
    if witnesses.len() == 2 {
        "duas"
    } else {
        "três"
    }
}
