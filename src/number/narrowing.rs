//! How guesses close in on the secret.

use super::round::{Range, Round, Secret};

/// The numbers that the hints still allow, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub low: u16,
    pub high: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub guess: u16,
    pub after: Window,
    /// Earlier hints had already excluded this guess.
    pub was_ruled_out: bool,
}

impl Window {
    pub fn whole(range: Range) -> Self {
        Self { low: Range::MIN, high: range.max() }
    }

    fn narrow(&mut self, guess: u16, secret: Secret) -> Step {
        let was_ruled_out = !(self.low..=self.high).contains(&guess);
        if guess <= secret.number() {
            self.low = self.low.max(guess + 1).min(secret.number());
        }
        if guess >= secret.number() {
            self.high = self.high.min(guess - 1).max(secret.number());
        }
        Step { guess, after: *self, was_ruled_out }
    }
}

pub fn steps(round: &Round) -> Vec<Step> {
    let mut window = Window::whole(round.secret().range());
    round.tries().iter().map(|&guess| window.narrow(guess, round.secret())).collect()
}

/// Always guessing the middle of what is left.
pub fn halving(secret: Secret) -> Vec<Step> {
    let mut window = Window::whole(secret.range());
    let mut steps: Vec<Step> = Vec::new();
    while steps.last().is_none_or(|step| step.guess != secret.number()) {
        steps.push(window.narrow(window.low.midpoint(window.high), secret));
    }
    steps
}

/// The most tries that halving ever needs.
pub fn halving_limit(range: Range) -> usize {
    range.max().ilog2() as usize + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::guess::Guess;

    #[test]
    fn each_guess_narrows_the_window_unless_it_was_ruled_out() {
        let secret = Secret::new(40, Range::CLASSIC).unwrap();
        let round = Round::replay(secret, [150, 200, 39, 39, 10, 40].map(Guess::Number));
        let seen = steps(&round)
            .into_iter()
            .map(|step| (step.after.low, step.after.high, step.was_ruled_out));
        assert_eq!(
            Vec::from_iter(seen),
            [(1, 149, false), (1, 149, true), (40, 149, false), (40, 149, true), (40, 40, false)]
        );
    }

    #[test]
    fn halving_reaches_but_never_passes_its_limit() {
        for (range, limit) in Range::ALL.into_iter().zip([7, 9, 10]) {
            let tries =
                (1..=range.max()).map(|number| halving(Secret::new(number, range).unwrap()).len());
            assert_eq!((tries.max(), halving_limit(range)), (Some(limit), limit));
        }
    }
}
