//! A secret that was drawn for one round.

use super::guess::Guess;
use super::round::{Origin, Round, Source};
use super::secret::Secret;
use crate::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnSecret {
    pub secret: Secret,
    pub source: Source,
    /// Unix seconds. With the serial, it tells apart rounds that drew the same number.
    pub drawn_at: i64,
    pub serial: u32,
}

impl DrawnSecret {
    /// `None` for a daily or a challenge.
    pub fn of(round: &Round) -> Option<Self> {
        let Origin::Drawn {
            source,
            drawn_at,
            serial,
        } = round.origin()
        else {
            return None;
        };
        Some(Self {
            secret: round.secret(),
            source,
            drawn_at,
            serial,
        })
    }

    /// Its round, with those tries played.
    pub fn round(self, tries: &[u16]) -> Round {
        let Self {
            secret,
            source,
            drawn_at,
            serial,
        } = self;
        let origin = Origin::Drawn {
            source,
            drawn_at,
            serial,
        };
        let mut round = Round::new(origin, secret, Day::at(drawn_at));
        for &number in tries {
            round.play(Guess::Number(number), drawn_at);
        }
        round
    }
}
