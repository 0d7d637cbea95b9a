//! Which round a route opens.

use rules::links::{GameRoute, Target};
use rules::number::{Range, Round, Rules, daily_id, daily_round, free_slot};
use rules::{Day, DeadEnd};

use crate::storage::Saves;

/// `None` for a free game that needs a new secret.
pub fn open_round(
    saves: Saves<Round>,
    route: &GameRoute,
    today: Day,
) -> Result<Option<Round>, DeadEnd> {
    route.check(today)?;
    let rules = route.mode.rules().unwrap_or(Rules::Plain);
    let puzzle = match route.target {
        Target::Today => {
            let day = saves.current_day(today, |day| daily_id(rules, day));
            daily_round(rules, day, today)
        }
        Target::Day(day) => daily_round(rules, day, today),
        Target::Number(challenge) => challenge.round(today),
        _ => return Ok(saves.unfinished(&free_slot(rules, Range::CLASSIC))),
    };
    saves.open(puzzle, &route.duel).map(Some)
}
