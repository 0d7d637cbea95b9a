//! The day's rounds. Any change to this file changes past days.

use super::case::split_mix;
use super::{Case, Range, Round, RoundOrigin, Rules, Secret};
use crate::Day;

pub fn daily_round(rules: Rules, day: Day, today: Day) -> Round {
    let bits = split_mix(0, day.0 as u64);
    let bits = bits ^ bits >> 31;
    let secret = match rules {
        Rules::Detective => Secret::of_case(Case::of_day(day)),
        _ => Secret::draw(Range::CLASSIC, &|bound| bits as u32 % bound)
            .under(rules, &|bound| (bits >> 32) as u32 % bound),
    };
    Round::new(RoundOrigin::Daily(day), secret, today)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn secret(day: i32) -> (u16, u8) {
        let secret = daily_round(Rules::Liar, Day(day), Day(day)).secret();
        (secret.number(), secret.lie().unwrap())
    }

    #[test]
    fn the_days_are_frozen() {
        assert_eq!(
            [1, 2, 25, 1000].map(secret),
            [(68, 1), (137, 6), (214, 1), (15, 3)]
        );
    }

    #[test]
    fn every_number_and_every_lie_comes_up() {
        let (numbers, lies): (BTreeSet<_>, BTreeSet<_>) = (1..=3650).map(secret).unzip();
        assert_eq!((numbers.len(), lies.len()), (300, 9));
    }
}
