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
    Today(Rules),
    Daily(Rules, Day, Option<Duel>),
    Challenge(Challenge, Option<Duel>),
    /// With the mode that the link was after.
    Broken(Mode, DeadEnd),
}

impl NumberRoute {
    pub const PLAIN: Self = Self::Drawn(Rules::Plain);

    /// An unknown path leads to the ordinary game.
    pub fn of(route: Route) -> Self {
        let Place::Game(mode) = route.place else {
            return Self::PLAIN;
        };
        Self::read(mode, route.rest).unwrap_or_else(|dead_end| Self::Broken(mode, dead_end))
    }

    fn read(mode: Mode, mut link: Link) -> Result<Self, DeadEnd> {
        match mode {
            _ if link.is_too_long => Err(DeadEnd::TooLong),
            Mode::Number(rules, _) => Ok(Self::Drawn(rules)),
            Mode::NumberChallenge(_) => {
                let challenge = link
                    .take_code()
                    .and_then(|code| Challenge::from_code(&code));
                Ok(Self::Challenge(
                    challenge.ok_or(DeadEnd::BadChallenge)?,
                    Duel::take(&mut link)?,
                ))
            }
            Mode::NumberDaily(rules) => Ok(match link.take_day()? {
                Some(day) => {
                    Self::Daily(rules, day, Duel::take(&mut link).or(Err(DeadEnd::BadDuel))?)
                }
                None => Self::Today(rules),
            }),
            _ => Ok(Self::PLAIN),
        }
    }

    /// Where a friend can play the same secret.
    pub fn to_puzzle(round: &Round, duel: Option<Duel>) -> Self {
        let challenge = |salt| Challenge::new(round.secret(), salt);
        match round.origin() {
            Origin::Daily(day) => Self::Daily(round.rules(), day, duel),
            Origin::Challenge { salt } => Self::Challenge(challenge(salt), duel),
            Origin::Drawn { serial, .. } => Self::Challenge(challenge(serial as u8), duel),
        }
    }

    pub fn hash(&self) -> String {
        self.puzzle_hash() + &self.duel().map(Duel::path).unwrap_or_default()
    }

    /// Without its duel.
    fn puzzle_hash(&self) -> String {
        let mode = self.mode();
        match self {
            Self::Daily(_, day, _) => mode.hash_of_day(*day),
            Self::Challenge(challenge, _) => format!("{}/{}", mode.hash(), challenge.code()),
            _ => mode.hash(),
        }
    }

    /// For while there is no round to ask.
    pub fn mode(&self) -> Mode {
        match *self {
            Self::Drawn(rules) => Mode::Number(rules, Range::CLASSIC),
            Self::Today(rules) | Self::Daily(rules, ..) => Mode::NumberDaily(rules),
            Self::Challenge(challenge, _) => Mode::NumberChallenge(challenge.secret.rules()),
            Self::Broken(mode, _) => mode,
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Daily(.., duel) | Self::Challenge(_, duel) => duel.as_ref(),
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
            NumberRoute::Today(Rules::Liar),
            NumberRoute::Today(Rules::Detective),
            NumberRoute::Drawn(Rules::Detective),
            NumberRoute::to_puzzle(&daily_round(Rules::Detective, Day(7), Day(9)), None),
            NumberRoute::Daily(Rules::Liar, Day(7), None),
            NumberRoute::to_puzzle(&daily_round(Rules::Liar, Day(7), Day(9)), duel.clone()),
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
            (
                "#/numero/diaria/ontem",
                NumberRoute::Broken(Mode::LIAR_DAILY, DeadEnd::BadDay),
            ),
            (
                "#/numero/desafio",
                NumberRoute::Broken(Mode::NumberChallenge(Rules::Plain), DeadEnd::BadChallenge),
            ),
            (
                "#/numero/diaria/7/duelo/x",
                NumberRoute::Broken(Mode::LIAR_DAILY, DeadEnd::BadDuel),
            ),
            (
                &"/".repeat(100_000),
                NumberRoute::Broken(Mode::PLAIN_NUMBER, DeadEnd::TooLong),
            ),
        ] {
            assert_eq!(NumberRoute::of(Route::parse(hash)), route);
        }
    }

    #[test]
    fn only_the_free_modes_draw_their_secrets() {
        let hashes = ["#/", "#/numero/mentiroso", "#/numero/diaria"];
        assert_eq!(
            hashes.map(|hash| matches!(NumberRoute::of(Route::parse(hash)), NumberRoute::Drawn(_))),
            [true, true, false]
        );
    }
}
