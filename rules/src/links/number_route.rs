//! The number game's part of the URL.

use super::duel::Duel;
use super::link::Link;
use super::routes::{Place, Route};
use crate::calendar::Day;
use crate::dead_end::DeadEnd;
use crate::mode::Mode;
use crate::number::{Challenge, Origin, Range, Round, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumberRoute {
    /// Each round gets a new secret.
    Drawn(Rules),
    Today,
    Daily(Day, Option<Duel>),
    Challenge(Challenge, Option<Duel>),
    Broken(DeadEnd),
}

impl NumberRoute {
    pub const PLAIN: Self = Self::Drawn(Rules::Plain);

    /// An unknown path leads to the ordinary game.
    pub fn of(route: Route) -> Self {
        Self::read(route.place, route.rest).unwrap_or_else(Self::Broken)
    }

    fn read(place: Place, mut link: Link) -> Result<Self, DeadEnd> {
        match place {
            _ if link.is_too_long => Err(DeadEnd::TooLong),
            Place::Game(Mode::Number(rules, _)) => Ok(Self::Drawn(rules)),
            Place::Game(Mode::NumberChallenge(_)) => {
                let challenge = link.take_code().and_then(|code| Challenge::from_code(&code));
                Ok(Self::Challenge(challenge.ok_or(DeadEnd::BadChallenge)?, Duel::take(&mut link)?))
            }
            Place::Game(Mode::NumberDaily) => Ok(match link.take_day()? {
                Some(day) => Self::Daily(day, Duel::take(&mut link).or(Err(DeadEnd::BadDuel))?),
                None => Self::Today,
            }),
            _ => Ok(Self::PLAIN),
        }
    }

    /// Where a friend can play the same secret.
    pub fn to_puzzle(round: &Round, duel: Option<Duel>) -> Self {
        let challenge = |salt| Challenge { secret: round.secret(), salt };
        match round.origin() {
            Origin::Daily(day) => Self::Daily(day, duel),
            Origin::Challenge { salt } => Self::Challenge(challenge(salt), duel),
            Origin::Drawn { serial, .. } => Self::Challenge(challenge(serial as u8), duel),
        }
    }

    pub fn hash(&self) -> String {
        self.puzzle_hash() + &self.duel().map(Duel::path).unwrap_or_default()
    }

    /// Without its duel.
    pub fn puzzle_hash(&self) -> String {
        match self {
            Self::Drawn(rules) => Mode::Number(*rules, Range::CLASSIC).hash(),
            Self::Today => Mode::NumberDaily.hash(),
            Self::Daily(day, _) => Mode::NumberDaily.hash_of_day(*day),
            Self::Challenge(challenge, _) => {
                format!("{}/{}", Mode::NumberChallenge(Rules::Plain).hash(), challenge.code())
            }
            Self::Broken(_) => Mode::PLAIN_NUMBER.hash(),
        }
    }

    /// The rules of its rounds, if each gets a new secret.
    pub fn drawn(&self) -> Option<Rules> {
        match self {
            Self::Drawn(rules) => Some(*rules),
            _ => None,
        }
    }

    /// `chosen` is the player's setting.
    pub fn range(&self, chosen: Range) -> Range {
        match self {
            Self::Drawn(rules) => rules.range(chosen),
            Self::Challenge(challenge, _) => challenge.secret.range(),
            _ => Range::CLASSIC,
        }
    }

    /// For while there is no round to ask.
    pub fn mode(&self, range: Range) -> Mode {
        match self {
            Self::Today | Self::Daily(..) => Mode::NumberDaily,
            Self::Broken(dead_end) if dead_end.leads_to_today() => Mode::NumberDaily,
            Self::Challenge(challenge, _) => Mode::NumberChallenge(challenge.secret.rules()),
            Self::Broken(_) => Mode::NumberChallenge(Rules::Plain),
            Self::Drawn(rules) => Mode::Number(*rules, range),
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Daily(_, duel) | Self::Challenge(_, duel) => duel.as_ref(),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::duel::Entry;
    use crate::number::daily_round;
    use crate::testing::round;

    #[test]
    fn every_route_reads_back_from_its_hash_however_it_was_passed_on() {
        let duel = Some(Duel(vec![Entry::new("Ana", "15".into())]));
        for route in [
            NumberRoute::PLAIN,
            NumberRoute::Drawn(Rules::Liar),
            NumberRoute::Today,
            NumberRoute::Daily(Day(7), None),
            NumberRoute::to_puzzle(&daily_round(Day(7), Day(9)), duel.clone()),
            NumberRoute::to_puzzle(&round(15, None, &[]), None),
            NumberRoute::to_puzzle(&round(15, Some(3), &[]), duel),
        ] {
            let passed_on = route.hash().replace("numero", "N%C3%BAmero") + ").&fbclid=x";
            assert_eq!(
                [route.hash(), passed_on].map(|hash| NumberRoute::of(Route::parse(&hash))),
                [route.clone(), route]
            );
        }
    }

    #[test]
    fn a_damaged_link_says_so_and_an_unknown_one_leads_to_the_game() {
        for (hash, route) in [
            ("#/nada/diaria", NumberRoute::PLAIN),
            ("#/numero/nada", NumberRoute::PLAIN),
            ("#/numero/diaria/ontem", NumberRoute::Broken(DeadEnd::BadDay)),
            ("#/numero/desafio", NumberRoute::Broken(DeadEnd::BadChallenge)),
            ("#/numero/diaria/7/duelo/x", NumberRoute::Broken(DeadEnd::BadDuel)),
            (&"/".repeat(100_000), NumberRoute::Broken(DeadEnd::TooLong)),
        ] {
            assert_eq!(NumberRoute::of(Route::parse(hash)), route);
        }
    }

    #[test]
    fn only_the_free_modes_draw_their_secrets() {
        let hashes = ["#/", "#/numero/mentiroso", "#/numero/diaria"];
        assert_eq!(
            hashes.map(|hash| NumberRoute::of(Route::parse(hash)).drawn().is_some()),
            [true, true, false]
        );
    }
}
