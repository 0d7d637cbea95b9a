//! Which round a route opens: a saved one, a new one, or none.

use rules::day::Day;
use rules::link::DeadEnd;
use rules::number::daily;
use rules::number::round::{Origin, Round, Source};
use rules::number::route::NumberRoute;
use rules::number::secret::Secret;

use super::saves::Saves;
use crate::platform::Host;

pub struct Dealer {
    pub host: Host,
    pub saves: Saves,
    pub today: Day,
}

impl Dealer {
    /// `None` for the routes whose secret is drawn.
    pub fn open(&self, route: &NumberRoute) -> Result<Option<Round>, DeadEnd> {
        let puzzle = match *route {
            NumberRoute::Free | NumberRoute::Liar => return Ok(None),
            NumberRoute::Broken(dead_end) => return Err(dead_end),
            NumberRoute::Today => self.daily(self.day_to_resume())?,
            NumberRoute::Daily(day, _) => self.daily(day)?,
            NumberRoute::Challenge(challenge, _) => {
                let origin = Origin::Challenge { salt: challenge.salt };
                Round::new(origin, challenge.secret, self.today)
            }
        };
        if route.duel().is_some_and(|duel| puzzle.as_played(&duel.rival.moves).is_none()) {
            return Err(DeadEnd::BadChallenge);
        }
        Ok(Some(self.resume(puzzle, route)))
    }

    /// An `untouched` daily or challenge, as far as it was played.
    pub fn resume(&self, untouched: Round, route: &NumberRoute) -> Round {
        let from_link = || untouched.as_played(route.duel()?.own_moves(untouched.score())?);
        self.saves.find(&untouched).or_else(from_link).unwrap_or(untouched)
    }

    /// A new round for a secret that was just drawn.
    pub fn deal(&self, secret: Secret, source: Source, is_liar: bool) -> Round {
        let random_below = |bound| self.host.random_below(bound);
        let secret = if is_liar { secret.with_lie(&random_below) } else { secret };
        let (dealt_at, serial) = (self.host.now(), random_below(1 << 24));
        Round::new(Origin::Drawn { source, dealt_at, serial }, secret, self.today)
    }

    fn daily(&self, day: Day) -> Result<Round, DeadEnd> {
        Ok(daily::round(DeadEnd::check_day(day, self.today)?, self.today))
    }

    fn day_to_resume(&self) -> Day {
        let saved = |day| Some(self.saves.find(&daily::round(day, self.today))?.score());
        rules::score::day_to_resume(self.today, &saved)
    }
}
