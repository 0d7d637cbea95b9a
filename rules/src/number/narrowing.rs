//! Which numbers the hints leave. It reads only what the player has seen.

use itertools::Itertools;

use super::secret::LIE_TRIES;
use super::{Hint, Range, Round, Rules};

/// Consecutive numbers, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: u16,
    pub high: u16,
}

/// The numbers that the secret may still be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumbersLeft {
    pub range: Range,
    /// Those that fit every hint or, once a lie is certain, all that are left.
    pub likely: Vec<Interval>,
    /// Numbers that are possible only if a hint was false. Empty once a lie is certain.
    pub unlikely: Vec<Interval>,
}

impl NumbersLeft {
    pub fn all(range: Range) -> Self {
        Self::of_hints(Rules::Plain, range, &[])
    }

    /// After that many of the round's tries.
    pub fn after(round: &Round, tries: usize) -> Self {
        Self::of_hints(round.rules(), round.range(), &round.hints()[..tries])
    }

    pub fn of_hints(rules: Rules, range: Range, hints: &[(u16, Hint)]) -> Self {
        let mut likely = intervals(rules, range, hints, 0);
        let mut unlikely = intervals(rules, range, hints, 1);
        if likely.is_empty() {
            likely.append(&mut unlikely);
        }
        Self {
            range,
            likely,
            unlikely,
        }
    }

    pub fn main_line(&self) -> String {
        describe(&self.likely)
    }

    pub fn other_line(&self) -> String {
        match &self.unlikely[..] {
            [] => String::new(),
            unlikely => format!("Se uma dica já mentiu: {}", describe(unlikely)),
        }
    }
}

/// How many hints would be false if `number` were the secret, or `None` if it cannot be. The game
/// never lies about whether a guess is the secret.
pub fn lies_needed(rules: Rules, number: u16, hints: &[(u16, Hint)]) -> Option<usize> {
    let lying_tries = if rules.has_true_hints() {
        0
    } else {
        LIE_TRIES.into()
    };
    let mut lies = 0;
    let mut misses = 0;
    for (index, &(guess, hint)) in hints.iter().enumerate() {
        if Hint::true_of(number, guess) != hint {
            if guess == number || hint == Hint::Right || index >= lying_tries || lies == 1 {
                return None;
            }
            lies += 1;
        }
        misses += usize::from(hint != Hint::Right);
    }
    // After all the tries that may lie, a number that needs no false hint is impossible.
    (lies == 1 || rules.has_true_hints() || misses < lying_tries).then_some(lies)
}

/// The numbers that go against exactly `lies` of the hints.
fn intervals(rules: Rules, range: Range, hints: &[(u16, Hint)], lies: usize) -> Vec<Interval> {
    let mut intervals: Vec<Interval> = Vec::new();
    for number in Range::MIN..=range.max() {
        match intervals.last_mut() {
            _ if lies_needed(rules, number, hints) != Some(lies) => {}
            Some(last) if last.high + 1 == number => last.high = number,
            _ => intervals.push(Interval {
                low: number,
                high: number,
            }),
        }
    }
    intervals
}

/// "de 76 a 149", "só o 40", "de 1 a 9 ou o 12".
fn describe(intervals: &[Interval]) -> String {
    let part = |&Interval { low, high }| match intervals.len() {
        _ if low < high => format!("de {low} a {high}"),
        1 => format!("só o {low}"),
        _ => format!("o {low}"),
    };
    intervals.iter().map(part).join(" ou ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    #[test]
    fn the_lines_say_what_fits_every_hint_and_what_fits_all_but_one() {
        let doubled = [150, 150, 225, 225, 187, 187, 206, 206, 215, 220];
        for (number, lie, guesses, main, other) in [
            (100, None, &[][..], "de 1 a 300", ""),
            (100, None, &[150, 75], "de 76 a 149", ""),
            (100, None, &[99, 101], "só o 100", ""),
            (
                100,
                Some(9),
                &[299],
                "de 1 a 298",
                "Se uma dica já mentiu: só o 300",
            ),
            (100, Some(1), &[150, 150], "de 1 a 149 ou de 151 a 300", ""),
            (100, Some(1), &[150, 150, 150], "de 1 a 149", ""),
            (210, Some(9), &doubled, "de 207 a 214", ""),
        ] {
            let played = round(number, lie, guesses);
            let left = NumbersLeft::after(&played, played.tries().len());
            assert_eq!(
                [left.main_line(), left.other_line()],
                [main, other],
                "{guesses:?}"
            );
        }
    }
}
