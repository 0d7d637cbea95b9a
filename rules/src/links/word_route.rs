//! The word game's part of the URL.

use super::duel::Duel;
use super::link::Link;
use super::routes::{Place, Route};
use crate::calendar::Day;
use crate::dead_end::DeadEnd;
use crate::mode::{Kind, Mode};
use crate::word::{Boards, Origin, Puzzle, Salt, Spellings};

const SALT: &str = "n";
const SPELLINGS: &str = "grafia";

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
    pub fn of(route: Route) -> Self {
        let Place::Game(Mode::Word(boards, kind)) = route.place else {
            return Self::Random(Boards::One);
        };
        Self::read(boards, kind, route.rest)
            .unwrap_or_else(|dead_end| Self::Broken(boards, dead_end))
    }

    fn read(boards: Boards, kind: Kind, mut link: Link) -> Result<Self, DeadEnd> {
        match kind {
            _ if link.is_too_long => Err(DeadEnd::TooLong),
            Kind::Free => Ok(Self::Random(boards)),
            Kind::Daily => Ok(match link.take_day()? {
                Some(day) => Self::Daily(
                    boards,
                    day,
                    Duel::take(&mut link).or(Err(DeadEnd::BadDuel))?,
                ),
                None => Self::Today(boards),
            }),
            Kind::Challenge => {
                let words = link.take_code().unwrap_or_default();
                let salt = link.skip(SALT).then(|| Salt::parse(&link.take_code()?));
                let salt = salt
                    .map(|salt| salt.ok_or(DeadEnd::BadChallenge))
                    .transpose()?;
                let puzzle = Puzzle::from_code(&words, salt).ok_or(DeadEnd::BadChallenge)?;
                let code = if link.skip(SPELLINGS) {
                    link.take_code()
                } else {
                    None
                };
                let spellings = Spellings::from_code(&code.unwrap_or_default());
                Ok(Self::Challenge(puzzle, spellings, Duel::take(&mut link)?))
            }
        }
    }

    /// Why it leads to no game today, as far as that can be told without the word lists.
    pub fn dead_end(&self, today: Day) -> Option<DeadEnd> {
        match *self {
            Self::Broken(_, dead_end) => Some(dead_end),
            Self::Today(_) => DeadEnd::check_day(today, today).err(),
            Self::Daily(_, day, _) => DeadEnd::check_day(day, today).err(),
            Self::Random(_) | Self::Challenge(..) => None,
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
        match *self {
            Self::Random(boards) | Self::Broken(boards, _) => Mode::Word(boards, Kind::Free).hash(),
            Self::Today(boards) => Mode::Word(boards, Kind::Daily).hash(),
            Self::Daily(boards, day, _) => Mode::Word(boards, Kind::Daily).hash_of_day(day),
            Self::Challenge(ref puzzle, ref spellings, _) => {
                // The code says how many boards there are.
                let path = Mode::Word(Boards::One, Kind::Challenge).hash();
                let spellings = spellings
                    .code(puzzle)
                    .map(|code| format!("/{SPELLINGS}/{code}"));
                let salt = puzzle.salt().map(|salt| format!("/{SALT}/{salt}"));
                format!(
                    "{path}/{}{}{}",
                    puzzle.code(),
                    salt.unwrap_or_default(),
                    spellings.unwrap_or_default()
                )
            }
        }
    }

    pub fn mode(&self) -> Mode {
        let kind = match self {
            Self::Today(_) | Self::Daily(..) => Kind::Daily,
            Self::Broken(_, dead_end) if dead_end.leads_to_today() => Kind::Daily,
            Self::Challenge(..) | Self::Broken(..) => Kind::Challenge,
            Self::Random(_) => Kind::Free,
        };
        Mode::Word(self.boards(), kind)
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
            let shouted = hash
                .replace("palavra", "PALAVRA")
                .replace("diaria", "Di%C3%A1ria");
            for tail in ["", ".", ")", "=", "%3D", " ", "/", "&fbclid=x", "?via=chat"] {
                assert_eq!(
                    WordRoute::of(Route::parse(&format!("{hash}{tail}"))).hash(),
                    hash
                );
                assert_eq!(
                    WordRoute::of(Route::parse(&format!("{shouted}{tail}"))).hash(),
                    hash
                );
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
            (
                &format!("#/palavra{}", "/".repeat(100_000)),
                Broken(One, DeadEnd::TooLong),
            ),
        ] {
            assert_eq!(WordRoute::of(Route::parse(hash)), route);
        }
    }
}
