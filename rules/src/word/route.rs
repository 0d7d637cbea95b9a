//! The word game's part of the URL.

use super::boards::Boards;
use super::puzzle::{Origin, Puzzle};
use super::spelling::Spellings;
use crate::day::Day;
use crate::duel::Duel;
use crate::link::{DeadEnd, Link};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordRoute {
    Random(Boards),
    Today(Boards),
    Daily(Boards, Day, Option<Duel>),
    Challenge(Puzzle, Spellings, Option<Duel>),
    Broken(Boards, DeadEnd),
}

impl WordRoute {
    /// An unknown path leads to the nearest game.
    pub fn parse(hash: &str) -> Self {
        let mut link = Link::new(hash);
        link.skip("palavra");
        let boards = Boards::ALL.into_iter().find(|boards| link.skip(&boards.count().to_string()));
        let boards = boards.unwrap_or(Boards::One);
        Self::read(link, boards).unwrap_or_else(|dead_end| Self::Broken(boards, dead_end))
    }

    fn read(mut link: Link, boards: Boards) -> Result<Self, DeadEnd> {
        if link.is_too_long {
            Err(DeadEnd::TooLong)
        } else if link.skip("desafio") {
            let puzzle = link.take_code().and_then(|code| Puzzle::from_code(&code));
            let code = link.skip("grafia").then(|| link.take_code()).flatten();
            let spellings = Spellings::from_code(&code.unwrap_or_default());
            Ok(Self::Challenge(
                puzzle.ok_or(DeadEnd::BadChallenge)?,
                spellings,
                Duel::take(&mut link)?,
            ))
        } else if !link.skip("diaria") {
            Ok(Self::Random(boards))
        } else if let Some(day) = link.take_day()? {
            Ok(Self::Daily(boards, day, Duel::take(&mut link).or(Err(DeadEnd::BadDuel))?))
        } else {
            Ok(Self::Today(boards))
        }
    }

    /// Where a friend can play the same words.
    pub fn to_puzzle(puzzle: &Puzzle, spellings: &Spellings, duel: Option<Duel>) -> Self {
        match puzzle.origin() {
            Origin::Daily(day) => Self::Daily(puzzle.boards(), day, duel),
            _ => Self::Challenge(puzzle.clone(), spellings.clone(), duel),
        }
    }

    pub fn hash(&self) -> String {
        self.puzzle_hash() + &self.duel().map(Duel::path).unwrap_or_default()
    }

    /// Without its duel.
    pub fn puzzle_hash(&self) -> String {
        let game = match self.boards() {
            Boards::One => "#/palavra",
            Boards::Two => "#/palavra/2",
            Boards::Four => "#/palavra/4",
        };
        match self {
            Self::Random(_) | Self::Broken(..) => game.into(),
            Self::Today(_) => format!("{game}/diaria"),
            Self::Daily(_, day, _) => format!("{game}/diaria/{}", day.0),
            Self::Challenge(puzzle, spellings, _) => {
                let spellings = spellings.code(puzzle).map(|code| format!("/grafia/{code}"));
                format!("#/palavra/desafio/{}{}", puzzle.code(), spellings.unwrap_or_default())
            }
        }
    }

    pub fn boards(&self) -> Boards {
        match self {
            Self::Random(boards)
            | Self::Today(boards)
            | Self::Daily(boards, ..)
            | Self::Broken(boards, _) => *boards,
            Self::Challenge(puzzle, ..) => puzzle.boards(),
        }
    }

    /// Those of a challenge's maker.
    pub fn spellings(&self) -> Spellings {
        match self {
            Self::Challenge(_, spellings, _) => spellings.clone(),
            _ => Spellings::default(),
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Daily(_, _, duel) | Self::Challenge(.., duel) => duel.as_ref(),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_routes_read_back_as_they_are_however_they_were_passed_on() {
        for hash in [
            "#/palavra",
            "#/palavra/2",
            "#/palavra/diaria",
            "#/palavra/diaria/25",
            "#/palavra/4/diaria",
            "#/palavra/4/diaria/3",
            "#/palavra/desafio/Y2FydGE",
            "#/palavra/desafio/bG91Y2E/grafia/bG91Y2E",
            "#/palavra/desafio/Y2FydGE/duelo/QW5hOmNhcnRhLg",
            "#/palavra/2/diaria/3/duelo/QW5hOmNhcnRhLg/OmNhcnRhLg",
        ] {
            let shouted = hash.replace("palavra", "PALAVRA").replace("diaria", "Di%C3%A1ria");
            for tail in ["", ".", ")", "=", "%3D", " ", "/", "&fbclid=x", "?via=chat"] {
                assert_eq!(WordRoute::parse(&format!("{hash}{tail}")).hash(), hash);
                assert_eq!(WordRoute::parse(&format!("{shouted}{tail}")).hash(), hash);
            }
        }
    }

    #[test]
    fn a_damaged_link_says_so_and_an_unknown_one_leads_to_the_nearest_game() {
        use {Boards::*, WordRoute::*};
        for (hash, route) in [
            ("#palavra/", Random(One)),
            ("#/palavra/3", Random(One)),
            ("#/palavra/1/diaria", Today(One)),
            ("#/palavra/2/diaria/ontem", Broken(Two, DeadEnd::BadDay)),
            ("#/palavra/diaria/0", Broken(One, DeadEnd::BadDay)),
            ("#/palavra/desafio/Y2F", Broken(One, DeadEnd::BadChallenge)),
            (&format!("#/palavra{}", "/".repeat(100_000)), Broken(One, DeadEnd::TooLong)),
        ] {
            assert_eq!(WordRoute::parse(hash), route);
        }
    }
}
