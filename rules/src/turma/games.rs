//! Which dailies count, and what they are worth.

use crate::mode::Mode;
use crate::score::Score;

/// A set of dailies, a bit for each in the order of [`Mode::DAILIES`]. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Games(u8);

impl Games {
    pub const ALL: Self = Self(0b1111);

    pub fn from_bits(bits: u8) -> Option<Self> {
        (1..=Self::ALL.0).contains(&bits).then_some(Self(bits))
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    /// Each one's place in [`Mode::DAILIES`].
    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        (0..Mode::DAILIES.len()).filter(move |place| self.0 & (1 << place) != 0)
    }

    pub fn modes(self) -> Vec<Mode> {
        self.places().map(|place| crate::turma::games::COUNTED[place]).collect()
    }

    /// With that daily put in or taken out, unless it is the last.
    pub fn toggled(self, daily: Mode) -> Self {
        COUNTED
            .iter()
            .position(|&game| game == daily)
            .and_then(|place| Self::from_bits(self.0 ^ (1 << place)))
            .unwrap_or(self)
    }
}

/// A win scores 1, and 1 more for each try left over. `None` for a game that is not over, or was
/// not played on its day.
pub fn points(score: Score) -> Option<u8> {
    let left_over = score.limit?.saturating_sub(score.tries) as u8;
    (score.is_over() && !score.is_archive()).then_some(if score.is_won() {
        1 + left_over
    } else {
        0
    })
}

/// `None` for a loss.
pub fn tries_for(daily: Mode, points: u8) -> Option<usize> {
    (daily.limit()? + 1).checked_sub(points.into()).filter(|_| points > 0)
}

pub fn most_points(daily: Mode) -> u8 {
    (daily.limit().unwrap_or(0) + 1 - daily.fewest_tries()) as u8
}

pub const COUNTED: [Mode; 4] =
    [Mode::LIAR_DAILY, Mode::DAILIES[1], Mode::DAILIES[2], Mode::DAILIES[3]];
