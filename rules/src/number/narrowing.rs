//! Which numbers the hints leave. It reads only what the player has seen.

use std::fmt;

use super::round::Round;
use super::rules::Rules;
use super::secret::{Hint, Range};

/// Consecutive numbers, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub low: u16,
    pub high: u16,
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { low, high } if low == high => write!(f, "o {low}"),
            Self { low, high } => write!(f, "de {low} a {high}"),
        }
    }
}

/// The numbers that the secret may still be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Left {
    /// Those that fit every hint.
    pub likely: Vec<Window>,
    /// Those that are possible only if a hint was false.
    pub unlikely: Vec<Window>,
}

impl Left {
    pub fn all(range: Range) -> Self {
        Self::after(Rules::Plain, range, &[])
    }

    pub fn in_round(round: &Round) -> Self {
        Self::after(round.rules(), round.range(), &round.hints())
    }

    pub fn after(rules: Rules, range: Range, hints: &[(u16, Hint)]) -> Self {
        let unlikely = if rules.has_true_hints() { Vec::new() } else { windows(range, hints, 1) };
        Self { likely: windows(range, hints, 0), unlikely }
    }

    pub fn main_line(&self) -> String {
        describe(if self.likely.is_empty() { &self.unlikely } else { &self.likely })
    }

    pub fn other_line(&self) -> String {
        match (&self.likely[..], &self.unlikely[..]) {
            (_, []) => String::new(),
            ([], _) => "Uma dica já mentiu: as próximas são verdadeiras.".into(),
            (_, unlikely) => format!("Se uma dica mentiu: {}", describe(unlikely)),
        }
    }
}

/// How many hints would be false if `number` were the secret, or `None` if it cannot be: a win
/// is never a lie, and nor is the lack of one.
pub fn lies_needed(number: u16, hints: &[(u16, Hint)]) -> Option<usize> {
    let mut lies = 0;
    for &(guess, hint) in hints {
        if (guess == number) != (hint == Hint::Right) {
            return None;
        }
        lies += usize::from(Hint::true_of(number, guess) != hint);
    }
    Some(lies)
}

/// The numbers that go against exactly `lies` of the hints.
pub fn windows(range: Range, hints: &[(u16, Hint)], lies: usize) -> Vec<Window> {
    let mut windows: Vec<Window> = Vec::new();
    for number in (Range::MIN..=range.max()).filter(|&n| lies_needed(n, hints) == Some(lies)) {
        match windows.last_mut() {
            Some(last) if last.high + 1 == number => last.high = number,
            _ => windows.push(Window { low: number, high: number }),
        }
    }
    windows
}

/// "de 76 a 149", "só o 40", "de 1 a 9 ou o 12".
pub fn describe(windows: &[Window]) -> String {
    match windows {
        [] => "nenhum".into(),
        [only] if only.low == only.high => format!("só {only}"),
        _ => windows.iter().map(Window::to_string).collect::<Vec<_>>().join(" ou "),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;
    use crate::testing::round;

    fn left(lie: Option<u8>, guesses: &[u16]) -> [String; 2] {
        let hints = round(100, lie, guesses).hints();
        [0, 1].map(|lies| describe(&windows(Range::CLASSIC, &hints, lies)))
    }

    #[test]
    fn hints_narrow_what_fits_them_all_and_what_fits_all_but_one() {
        assert_eq!(left(None, &[]), ["de 1 a 300", "nenhum"]);
        assert_eq!(left(None, &[150, 75]), ["de 76 a 149", "de 1 a 74 ou de 151 a 300"]);
        assert_eq!(left(None, &[99, 101, 299]), ["só o 100", "de 1 a 98 ou de 102 a 298"]);
        assert_eq!(left(None, &[299]), ["de 1 a 298", "só o 300"]);
        assert_eq!(left(Some(1), &[150, 150, 150]), ["nenhum", "de 1 a 149"]);
        assert_eq!(left(Some(1), &[150, 100]), ["nenhum", "só o 100"]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_secret_is_always_where_the_line_says(
            number in 1..=300u16, lie in prop::option::of(1..=9u8),
            guesses in prop::collection::vec(1..=300u16, 0..12),
        ) {
            let round = round(number, lie, &guesses);
            let windows = windows(Range::CLASSIC, &round.hints(), round.lie_told().iter().count());
            prop_assert!(windows.iter().any(|window| (window.low..=window.high).contains(&number)));
        }
    }
}
