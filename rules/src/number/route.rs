//! The number game's part of the URL.

use super::challenge::Challenge;
use super::round::{Origin, Round};
use super::secret::Range;
use crate::day::Day;
use crate::duel::Duel;
use crate::link::{DeadEnd, Link};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumberRoute {
    Free,
    Liar,
    Today,
    Daily(Day, Option<Duel>),
    Challenge(Challenge, Option<Duel>),
    Broken(DeadEnd),
}

impl NumberRoute {
    /// An unknown path leads to the ordinary game.
    pub fn parse(hash: &str) -> Self {
        Self::read(Link::new(hash)).unwrap_or_else(Self::Broken)
    }

    fn read(mut link: Link) -> Result<Self, DeadEnd> {
        if link.is_too_long {
            Err(DeadEnd::TooLong)
        } else if !link.skip("numero") {
            Ok(Self::Free)
        } else if link.skip("mentiroso") {
            Ok(Self::Liar)
        } else if link.skip("desafio") {
            let challenge = link.take_code().and_then(|code| Challenge::from_code(&code));
            Ok(Self::Challenge(challenge.ok_or(DeadEnd::BadChallenge)?, Duel::take(&mut link)?))
        } else if !link.skip("diaria") {
            Ok(Self::Free)
        } else if let Some(day) = link.take_day()? {
            Ok(Self::Daily(day, Duel::take(&mut link).or(Err(DeadEnd::BadDuel))?))
        } else {
            Ok(Self::Today)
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
            Self::Free | Self::Broken(_) => "#/".into(),
            Self::Liar => "#/numero/mentiroso".into(),
            Self::Today => "#/numero/diaria".into(),
            Self::Daily(day, _) => format!("#/numero/diaria/{}", day.0),
            Self::Challenge(challenge, _) => format!("#/numero/desafio/{}", challenge.code()),
        }
    }

    /// Whether each round gets a new secret.
    pub fn is_drawn(&self) -> bool {
        matches!(self, Self::Free | Self::Liar)
    }

    /// Only the ordinary game has the range that the player chose.
    pub fn range(&self, chosen: Range) -> Range {
        match self {
            Self::Free => chosen,
            Self::Challenge(challenge, _) => challenge.secret.range(),
            _ => Range::CLASSIC,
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
    use crate::duel::Entry;
    use crate::number::daily;
    use crate::testing::round;

    #[test]
    fn every_route_reads_back_from_its_hash_however_it_was_passed_on() {
        let duel = Some(Duel { rival: Entry::new("Ana", "15".into()), challenger: None });
        for route in [
            NumberRoute::Free,
            NumberRoute::Liar,
            NumberRoute::Today,
            NumberRoute::Daily(Day(7), None),
            NumberRoute::to_puzzle(&daily::round(Day(7), Day(9)), duel.clone()),
            NumberRoute::to_puzzle(&round(15, None, &[]), None),
            NumberRoute::to_puzzle(&round(15, Some(3), &[]), duel),
        ] {
            let passed_on = route.hash().replace("numero", "N%C3%BAmero") + ").&fbclid=x";
            assert_eq!(
                [route.hash(), passed_on].map(|hash| NumberRoute::parse(&hash)),
                [route.clone(), route]
            );
        }
    }

    #[test]
    fn a_damaged_link_says_so_and_an_unknown_one_leads_to_the_game() {
        for (hash, route) in [
            ("#/nada/diaria", NumberRoute::Free),
            ("#/numero/nada", NumberRoute::Free),
            ("#/numero/diaria/ontem", NumberRoute::Broken(DeadEnd::BadDay)),
            ("#/numero/desafio", NumberRoute::Broken(DeadEnd::BadChallenge)),
            ("#/numero/diaria/7/duelo/x", NumberRoute::Broken(DeadEnd::BadDuel)),
            (&"/".repeat(100_000), NumberRoute::Broken(DeadEnd::TooLong)),
        ] {
            assert_eq!(NumberRoute::parse(hash), route);
        }
    }

    #[test]
    fn only_the_free_modes_draw_their_secrets() {
        let hashes = ["#/", "#/numero/mentiroso", "#/numero/diaria"];
        assert_eq!(hashes.map(|hash| NumberRoute::parse(hash).is_drawn()), [true, true, false]);
    }
}
