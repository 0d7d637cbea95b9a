//! What is laid on the table: a round, a draw that will make one, or the reason for neither.

use super::reply::FetchError;
use super::round::{Origin, Round, Source};
use super::rules::Rules;
use super::secret::{Range, Secret};
use crate::calendar::Day;
use crate::dead_end::DeadEnd;

#[derive(Clone, Debug, PartialEq)]
pub enum Deal {
    Round(Round),
    /// A challenge that was made on this device.
    OwnPick(Round),
    Draw(Draw),
    /// A draw whose request failed.
    Failed(FetchError),
    DeadEnd(DeadEnd),
}

impl Deal {
    pub fn draw(&self) -> Option<Draw> {
        match self {
            Self::Draw(draw) => Some(*draw),
            _ => None,
        }
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        match self {
            Self::DeadEnd(dead_end) => Some(*dead_end),
            _ => None,
        }
    }

    /// With what the API said of a draw, if it has, so that it is not asked again.
    pub fn settled(self, reply: Option<Result<Secret, FetchError>>) -> Self {
        match (self, reply) {
            (Self::Draw(draw), Some(Ok(secret))) => Self::Round(draw.round(secret, Source::Site)),
            (Self::Draw(_), Some(Err(error))) => Self::Failed(error),
            (deal, _) => deal,
        }
    }

    /// `drawn` is what the API gave for a draw, if it has.
    pub fn round(&self, drawn: Option<Secret>) -> Option<Round> {
        match self {
            Self::Round(round) | Self::OwnPick(round) => Some(round.clone()),
            Self::Draw(draw) => Some(draw.round(drawn?, Source::Site)),
            Self::Failed(_) | Self::DeadEnd(_) => None,
        }
    }
}

/// All of a new round but its number. No two are equal, so a reply fits only the one that asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub rules: Rules,
    pub range: Range,
    dealt_at: i64,
    serial: u32,
    /// For whatever the rules draw beside the number.
    chance: u32,
}

impl Draw {
    pub fn new(rules: Rules, range: Range, now: i64, random_below: &dyn Fn(u32) -> u32) -> Self {
        let (serial, chance) = (random_below(1 << 24), random_below(1 << 24));
        Self { rules, range, dealt_at: now, serial, chance }
    }

    pub fn round(self, secret: Secret, source: Source) -> Round {
        let Self { rules, dealt_at, serial, chance, .. } = self;
        let secret = secret.under(rules, &|bound| chance % bound);
        Round::new(Origin::Drawn { source, dealt_at, serial }, secret, Day::at(dealt_at))
    }
}
