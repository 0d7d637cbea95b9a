//! How a case is worked out, in words.

use super::Case;
use super::numbers::MAX;
use super::solution::{Clash, Solution};
use super::statement::Statement;
use crate::text::listed;

/// More candidates than this do not deserve a "só".
const FEW: usize = 4;

impl Case {
    /// Two or three sentences: the clash, the numbers that it leaves, and the one that stands.
    pub fn deduction(self) -> String {
        let solution = Solution::of(self.statements, self.statements.map(Statement::numbers));
        let Solution { number, clash, suspects, candidates } = solution.expect("a case has one");
        let places = (0..5).filter(|place| suspects >> place & 1 == 1);
        let suspects: Vec<_> = places.map(|place| self.statements[place]).collect();
        let candidates: Vec<_> = (1..=MAX).filter(|&number| candidates.has(number)).collect();

        let named = listed(&suspects.iter().map(|said| format!("“{said}”")).collect::<Vec<_>>());
        let opening = match clash {
            Clash::Plain => format!("{named} se contradizem."),
            Clash::Hidden => format!("Até 300, {named} não podem ser ambas verdadeiras."),
            Clash::ThreeWay => format!("Até 300, {named} não podem ser todas verdadeiras."),
        };
        let others = if clash == Clash::ThreeWay { "As outras duas" } else { "As outras três" };
        if candidates.len() == 1 {
            let lie = self.statements[self.liar()];
            return format!("{opening} {others} só deixam o {number}, que desmente “{lie}”.");
        }
        let leave = if candidates.len() <= FEW { "só deixam" } else { "deixam" };
        let left = listed(&candidates.iter().map(u16::to_string).collect::<Vec<_>>());
        format!("{opening} {others} {leave} {left}. {}", ending(number, &suspects, &candidates))
    }
}

/// Why the number is the one among the candidates.
fn ending(number: u16, suspects: &[Statement], candidates: &[u16]) -> String {
    let &[first, second] = suspects else {
        return format!("Desses, só o {number} combina com duas das três suspeitas.");
    };
    if let (&[low, high], Some(first), Some(second)) =
        (candidates, predicate(first), predicate(second))
    {
        let rival = if low == number { high } else { low };
        return format!("Como {rival} não {first} nem {second}, sobra o {number}.");
    }
    let truth = if first.fits(number) { first } else { second };
    format!("Desses, só o {number} combina com uma das suspeitas: “{truth}”.")
}

/// The statement as it reads after "não", if it starts with its verb.
fn predicate(statement: Statement) -> Option<String> {
    let text = statement.to_string();
    let verbs = [("É ", "é "), ("Te", "te"), ("Começa", "começa")];
    verbs.iter().find_map(|(upper, lower)| Some([lower, text.strip_prefix(upper)?].concat()))
}
