//! The number to find, and the hints that it gives.

use std::cmp::Ordering;

use derive_more::Display;

use super::{Case, Rules};

/// In Mentiroso, the false hint falls on one of this many first tries.
pub const LIE_TRIES: u8 = 9;

/// The numbers in play: from [`Range::MIN`] to [`Range::max`], both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{} a {_0}", Self::MIN)]
pub struct Range(u16);

impl Range {
    pub const MIN: u16 = 1;
    pub const CLASSIC: Self = Self(300);
    pub const ALL: [Self; 4] = [Self(20), Self(100), Self::CLASSIC, Self(999)];

    pub fn up_to(max: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|range| range.0 == max)
    }

    pub fn max(self) -> u16 {
        self.0
    }

    pub fn contains(self, number: u16) -> bool {
        (Self::MIN..=self.0).contains(&number)
    }
}

/// Where the secret is said to be, from a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    Lower,
    Higher,
    Right,
}

impl Hint {
    pub fn true_of(number: u16, guess: u16) -> Self {
        match number.cmp(&guess) {
            Ordering::Less => Self::Lower,
            Ordering::Equal => Self::Right,
            Ordering::Greater => Self::Higher,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Lower => "É menor",
            Self::Higher => "É maior",
            Self::Right => "Você acertou!!!",
        }
    }

    /// In a list of tries, which may be someone else's.
    pub fn word(self) -> &'static str {
        match self {
            Self::Lower => "menor",
            Self::Higher => "maior",
            Self::Right => "acertou",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    number: u16,
    range: Range,
    /// In Mentiroso, the try whose hint is false, counting from 1.
    lie: Option<u8>,
    /// In Detetive, what the witnesses say.
    case: Option<Case>,
}

impl Secret {
    pub fn new(number: u16, range: Range, lie: Option<u8>) -> Option<Self> {
        let is_sound =
            range.contains(number) && lie.is_none_or(|lie| (1..=LIE_TRIES).contains(&lie));
        is_sound.then_some(Self {
            number,
            range,
            lie,
            case: None,
        })
    }

    pub fn of_case(case: Case) -> Self {
        Self {
            number: case.number(),
            range: Range::CLASSIC,
            lie: None,
            case: Some(case),
        }
    }

    pub fn draw(range: Range, random_below: &dyn Fn(u32) -> u32) -> Self {
        Self {
            number: Range::MIN + random_below(range.0.into()) as u16,
            range,
            lie: None,
            case: None,
        }
    }

    /// Draws whatever else those rules keep from the player.
    pub fn under(self, rules: Rules, random_below: &dyn Fn(u32) -> u32) -> Self {
        match rules {
            Rules::Plain => self,
            Rules::Liar => Self {
                lie: Some(1 + random_below(LIE_TRIES.into()) as u8),
                ..self
            },
            Rules::Detective => Self::of_case(Case::around(self.number, random_below(1 << 24))),
        }
    }

    pub fn rules(self) -> Rules {
        match (self.lie, self.case) {
            (Some(_), _) => Rules::Liar,
            (_, Some(_)) => Rules::Detective,
            _ => Rules::Plain,
        }
    }

    pub fn number(self) -> u16 {
        self.number
    }

    pub fn range(self) -> Range {
        self.range
    }

    pub fn lie(self) -> Option<u8> {
        self.lie
    }

    pub fn case(self) -> Option<Case> {
        self.case
    }

    /// The hint for `guess` after that many `earlier` tries. The right number always wins.
    pub fn hint(self, guess: u16, earlier: usize) -> Hint {
        let lies = self.lie.map(usize::from) == Some(earlier + 1);
        match Hint::true_of(self.number, guess) {
            Hint::Lower if lies => Hint::Higher,
            Hint::Higher if lies => Hint::Lower,
            truth => truth,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_drawn_try_lies_and_never_about_a_win() {
        use Hint::*;
        let secret = Secret::new(15, Range::CLASSIC, Some(2)).unwrap();
        let hints = |earlier| [14, 15, 16].map(|guess| secret.hint(guess, earlier));
        assert_eq!([hints(0), hints(2)], [[Higher, Right, Lower]; 2]);
        assert_eq!(hints(1), [Lower, Right, Higher]);
    }

    #[test]
    fn a_draw_reaches_both_ends() {
        let draw =
            |pick: &dyn Fn(u32) -> u32| Secret::draw(Range::CLASSIC, pick).under(Rules::Liar, pick);
        assert_eq!(Some(draw(&|_| 0)), Secret::new(1, Range::CLASSIC, Some(1)));
        assert_eq!(
            Some(draw(&|bound| bound - 1)),
            Secret::new(300, Range::CLASSIC, Some(9))
        );
        for (number, lie) in [(0, None), (301, None), (1, Some(0)), (1, Some(10))] {
            assert_eq!(Secret::new(number, Range::CLASSIC, lie), None);
        }
    }
}
