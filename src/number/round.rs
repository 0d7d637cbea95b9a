//! The rules of one round.

use std::cmp::Ordering;

use super::guess::Guess;

/// The numbers in play: from [`Range::MIN`] to [`Range::max`], both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range(u16);

impl Range {
    pub const MIN: u16 = 1;
    pub const CLASSIC: Self = Self(300);
    pub const ALL: [Self; 3] = [Self(100), Self::CLASSIC, Self(999)];

    /// Its place in [`Range::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&range| range != self).count()
    }

    pub fn max(self) -> u16 {
        self.0
    }

    fn contains(self, number: u16) -> bool {
        (Self::MIN..=self.0).contains(&number)
    }
}

/// The number to find, with the range that it is known to be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    number: u16,
    range: Range,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Lower,
    Higher,
    Right,
    AboveMax,
    BelowMin,
    NotWhole,
}

impl Secret {
    pub fn new(number: u16, range: Range) -> Option<Self> {
        range.contains(number).then_some(Self { number, range })
    }

    pub fn number(self) -> u16 {
        self.number
    }

    pub fn range(self) -> Range {
        self.range
    }

    pub fn judge(self, guess: Guess) -> Hint {
        match guess {
            Guess::NotWhole => Hint::NotWhole,
            Guess::Negative | Guess::Number(..Range::MIN) => Hint::BelowMin,
            Guess::Number(number) if self.range.contains(number) => {
                match self.number.cmp(&number) {
                    Ordering::Less => Hint::Lower,
                    Ordering::Equal => Hint::Right,
                    Ordering::Greater => Hint::Higher,
                }
            }
            Guess::Number(_) | Guess::Huge => Hint::AboveMax,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    secret: Secret,
    tries: Vec<u16>,
}

impl Round {
    /// Only guesses in range are tries, a repeated one counts once, and a win ends the round.
    pub fn replay(secret: Secret, guesses: impl IntoIterator<Item = Guess>) -> Self {
        let mut round = Self { secret, tries: Vec::new() };
        for number in guesses.into_iter().filter_map(Guess::number) {
            if !round.is_won() && secret.range.contains(number) && !round.tries.contains(&number) {
                round.tries.push(number);
            }
        }
        round
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn tries(&self) -> &[u16] {
        &self.tries
    }

    pub fn is_won(&self) -> bool {
        self.tries.last() == Some(&self.secret.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_new_guesses_in_range_are_tries() {
        let secret = Secret::new(15, Range::CLASSIC).unwrap();
        let typed = ["150", "301", "0", "abc", "150", "1", "300", "15", "16"];
        let round = Round::replay(secret, typed.map(Guess::parse));
        assert_eq!(round.tries(), [150, 1, 300, 15]);
        assert!(round.is_won());
    }
}
