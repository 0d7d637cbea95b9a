//! Which round a route opens.

use rules::links::NumberRoute;
use rules::number::{Range, Round, daily_id, daily_round, free_slot};
use rules::{Day, DeadEnd};

use crate::storage::Saves;

/// `None` for a free game that needs a new secret.
pub fn open_round(
    saves: Saves<Round>,
    route: &NumberRoute,
    today: Day,
) -> Result<Option<Round>, DeadEnd> {
    let daily =
        |rules, day| DeadEnd::check_day(day, today).map(|day| daily_round(rules, day, today));
    let puzzle = match *route {
        NumberRoute::Drawn(rules) => return Ok(saves.unfinished(&free_slot(rules, Range::CLASSIC))),
        NumberRoute::Broken(_, dead_end) => return Err(dead_end),
        NumberRoute::Today(rules) => {
            daily(rules, saves.current_day(today, |day| daily_id(rules, day)))?
        }
        NumberRoute::Daily(rules, day, _) => daily(rules, day)?,
        NumberRoute::Challenge(challenge, _) => challenge.round(today),
    };
    saves.open(puzzle, route.duel()).map(Some)
}
