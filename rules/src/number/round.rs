//! The rules of one round.

use super::{DeductionStep, Draw, Guess, Hint, Range, Rules, Secret, Source};
use crate::{Day, Score, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundOrigin {
    Drawn(Draw),
    Daily(Day),
    /// The salt lets a friend send the same number twice.
    Challenge {
        salt: u8,
    },
}

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessOutcome {
    Hint(Hint),
    /// The number had been tried before.
    Again(Hint),
    AboveMax,
    BelowMin,
    NotWhole,
}

impl GuessOutcome {
    pub fn hint(self) -> Option<Hint> {
        match self {
            Self::Hint(hint) | Self::Again(hint) => Some(hint),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    origin: RoundOrigin,
    secret: Secret,
    tries: Vec<u16>,
    /// Not derived from the tries, since earlier releases let Mentiroso go on past its limit.
    is_lost: bool,
    /// How it ended, if the secret was seen before the tries ended it.
    revealed: Option<Standing>,
    /// Hard mode hides the range of numbers that are still possible.
    is_hard: bool,
    began: Day,
    /// When the latest try was played, in Unix seconds.
    played_at: i64,
}

impl Round {
    pub fn new(origin: RoundOrigin, secret: Secret, began: Day) -> Self {
        Self {
            origin,
            secret,
            tries: Vec::new(),
            is_lost: false,
            revealed: None,
            is_hard: false,
            began,
            played_at: 0,
        }
    }

    /// Only guesses in range are tries. A repeated one counts only in Mentiroso, where it tests
    /// a hint. A round that is over takes no more.
    pub fn play(&mut self, guess: Guess, now: i64) -> Option<GuessOutcome> {
        let number = match guess {
            _ if self.is_over() => return None,
            Guess::Number(number) if self.range().contains(number) => number,
            Guess::NotWhole => return Some(GuessOutcome::NotWhole),
            Guess::Negative | Guess::Number(0) => return Some(GuessOutcome::BelowMin),
            Guess::Number(_) | Guess::Huge => return Some(GuessOutcome::AboveMax),
        };
        let hint = self.secret.hint(number, self.tries.len());
        let is_repeated = self.tries.contains(&number);
        if !is_repeated || !self.rules().has_true_hints() {
            self.tries.push(number);
            self.played_at = now;
            self.is_lost = hint != Hint::Right && Some(self.tries.len()) == self.rules().limit();
        }
        Some(if is_repeated {
            GuessOutcome::Again(hint)
        } else {
            GuessOutcome::Hint(hint)
        })
    }

    /// Plays saved `tries`, and fails unless each of them counts and the round ends as it is said
    /// to.
    pub fn replay<'a>(
        mut self,
        tries: impl Iterator<Item = &'a str>,
        at: i64,
        is_lost: bool,
    ) -> Option<Self> {
        for (earlier, number) in tries.enumerate() {
            self.play(Guess::Number(number.parse().ok()?), at);
            self.is_lost &= is_lost || self.rules() != Rules::Liar;
            self.tries.get(earlier)?;
        }
        (self.is_lost == is_lost).then_some(self)
    }

    pub(super) fn with_secret_seen(mut self, standing: Standing, now: i64) -> Self {
        if !self.is_over() {
            self.is_lost = true;
            self.revealed = Some(standing);
            self.played_at = now;
        }
        self
    }

    /// Hard mode starts only before the first try, against the liar. It can be left until the end.
    pub fn with_hard_mode(mut self, on: bool) -> Self {
        if self.tries.is_empty() || !(on || self.is_over()) {
            self.is_hard = on && !self.rules().has_true_hints();
        }
        self
    }

    /// Whether both are one round with the same tries, whenever those were played.
    pub fn is_same_play(&self, other: &Self) -> bool {
        self.origin == other.origin && self.tries == other.tries
    }

    /// What the display shows of it: the latest try or, after a loss, the secret.
    pub fn displayed(&self) -> u16 {
        if self.is_lost {
            self.secret.number()
        } else {
            self.tries.last().copied().unwrap_or(0)
        }
    }

    pub fn origin(&self) -> RoundOrigin {
        self.origin
    }

    pub fn draw(&self) -> Option<Draw> {
        match self.origin {
            RoundOrigin::Drawn(draw) => Some(draw),
            _ => None,
        }
    }

    pub fn source(&self) -> Option<Source> {
        Some(self.draw()?.source)
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn range(&self) -> Range {
        self.secret.range()
    }

    pub fn rules(&self) -> Rules {
        self.secret.rules()
    }

    pub fn tries(&self) -> &[u16] {
        &self.tries
    }

    /// Each try with the hint that it got.
    pub fn hints(&self) -> Vec<(u16, Hint)> {
        let hint = |(earlier, &guess)| (guess, self.secret.hint(guess, earlier));
        self.tries.iter().enumerate().map(hint).collect()
    }

    /// The index of the try whose hint was false, if the round got that far.
    pub fn lie_told(&self) -> Option<usize> {
        let index = usize::from(self.secret.lie()?) - 1;
        (*self.tries.get(index)? != self.secret.number()).then_some(index)
    }

    pub fn is_won(&self) -> bool {
        self.tries.last() == Some(&self.secret.number())
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub fn is_over(&self) -> bool {
        self.is_lost || self.is_won()
    }

    pub fn is_hard(&self) -> bool {
        self.is_hard
    }

    /// `None` where there is no limit, or an earlier release let the round pass it.
    pub fn tries_left(&self) -> Option<usize> {
        self.rules()
            .limit()?
            .checked_sub(self.tries.len())
            .filter(|&left| left > 0)
    }

    /// After a third miss, Detetive gives away the first step of its deduction.
    pub fn free_step(&self) -> Option<DeductionStep> {
        let case = self
            .secret
            .case()
            .filter(|_| self.tries.len() >= 3 && !self.is_over())?;
        case.deduction().into_iter().next()
    }

    pub fn score(&self) -> Score {
        Score {
            standing: match self.is_won() {
                true => Standing::Won,
                false if self.is_lost => self.revealed.unwrap_or(Standing::Lost),
                false => Standing::Open,
            },
            tries: self.tries.len(),
            limit: self.rules().limit(),
            is_hard: self.is_hard,
            daily: match self.origin {
                RoundOrigin::Daily(day) => Some(day),
                _ => None,
            },
            began: self.began,
            played_at: self.played_at,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saved_game::SavedGame;
    use crate::testing::round;

    #[test]
    fn only_new_guesses_in_range_are_tries() {
        use super::Hint::{Higher, Lower, Right};
        use GuessOutcome::{AboveMax, Again, BelowMin, NotWhole};
        let mut round = round(15, None, &[]);
        for (typed, outcome) in [
            ("150", GuessOutcome::Hint(Lower)),
            ("301", AboveMax),
            ("1000", AboveMax),
            ("0", BelowMin),
            ("-3", BelowMin),
            ("abc", NotWhole),
            ("150", Again(Lower)),
            ("1", GuessOutcome::Hint(Higher)),
            ("15", GuessOutcome::Hint(Right)),
        ] {
            assert_eq!(round.play(Guess::parse(typed), 7), Some(outcome), "{typed}");
        }
        assert_eq!(round.play(Guess::Number(16), 8), None);
        assert_eq!(
            (round.tries(), round.score().played_at),
            (&[150, 1, 15][..], 7)
        );
    }

    #[test]
    fn against_the_liar_a_repeated_guess_counts() {
        let round = round(15, Some(2), &[150, 150, 150]);
        assert_eq!(
            round.hints(),
            [(150, Hint::Lower), (150, Hint::Higher), (150, Hint::Lower)]
        );
        assert_eq!(round.lie_told(), Some(1));
    }

    #[test]
    fn a_win_on_or_before_the_lying_try_hears_no_lie() {
        assert_eq!(
            [2, 3].map(|lie| round(15, Some(lie), &[150, 15]).lie_told()),
            [None, None]
        );
    }

    #[test]
    fn a_rival_has_won_by_the_rules_or_given_up() {
        let own = round(15, None, &[7]);
        assert_eq!(
            own.as_played(&round(15, None, &[9, 15]).moves(), false)
                .unwrap()
                .tries(),
            [9, 15]
        );
        for moves in ["", "9"] {
            assert_eq!(
                own.as_played(moves, false).unwrap().score().standing,
                Standing::GaveUp
            );
        }
        for moves in ["9,9,15", "15,9", "301,15", "x"] {
            assert_eq!(own.as_played(moves, false), None, "{moves}");
        }
    }

    #[test]
    fn the_fifteenth_miss_loses_against_the_liar_alone() {
        let counting = Vec::from_iter(1..=32);
        let lost = round(32, Some(1), &counting);
        assert_eq!(
            (lost.score().standing, lost.tries().len()),
            (Standing::Lost, 15)
        );
        assert!(round(15, Some(1), &counting).is_won() && round(32, None, &counting).is_won());
        assert!(lost.as_played(&lost.moves(), false).unwrap().is_lost());
        assert_eq!(
            lost.as_played("1,2,3", false).unwrap().score().standing,
            Standing::GaveUp
        );
    }

    #[test]
    fn a_round_that_an_earlier_release_took_to_the_limit_may_be_finished() {
        for played in [15, 20] {
            let saved = round(7, Some(1), &[]).replay(std::iter::repeat_n("9", played), 0, false);
            let mut saved = saved.unwrap();
            for guess in [8, 7] {
                assert_eq!(
                    (saved.score().is_under_way(), saved.tries_left()),
                    (true, None)
                );
                saved.play(Guess::Number(guess), 0);
            }
            assert!(saved.as_played(&saved.moves(), false).unwrap().is_won());
        }
    }

    #[test]
    fn hard_mode_starts_before_the_first_try_and_can_be_left_until_the_end() {
        assert!(!round(7, None, &[]).with_hard_mode(true).is_hard());
        assert!(!round(7, Some(1), &[9]).with_hard_mode(true).is_hard());
        let mut hard = round(7, Some(1), &[]).with_hard_mode(true);
        let stays = [9, 7].map(|guess| {
            hard.play(Guess::Number(guess), 0);
            hard.clone().with_hard_mode(false).is_hard()
        });
        assert_eq!(stays, [false, true]);
    }
}
