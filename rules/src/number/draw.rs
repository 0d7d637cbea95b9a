//! A secret that was drawn for one round.

use super::{Guess, Round, RoundOrigin, Secret};
use crate::Day;

/// Who drew a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The site's own way: its rand API or, in a site built with none, the device.
    Site,
    /// The device, because the player set it so.
    Device,
    /// The device, for one round after a failure. These have statistics of their own.
    Practice,
}

/// The time and the serial tell apart rounds that drew the same number, also across devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub source: Source,
    /// In Unix seconds.
    pub at: i64,
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnSecret {
    pub secret: Secret,
    pub draw: Draw,
}

impl DrawnSecret {
    /// `None` for a daily or a challenge.
    pub fn of(round: &Round) -> Option<Self> {
        Some(Self {
            secret: round.secret(),
            draw: round.draw()?,
        })
    }

    /// Its round, with those tries played.
    pub fn round(self, tries: &[u16]) -> Round {
        let Self { secret, draw } = self;
        let mut round = Round::new(RoundOrigin::Drawn(draw), secret, Day::at(draw.at));
        for &number in tries {
            round.play(Guess::Number(number), draw.at);
        }
        round
    }
}
