//! The word game's part of the URL.

use super::day::Day;
use super::puzzle::{Boards, Origin, Puzzle};
use super::stats::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordRoute {
    Random(Boards),
    Today(Boards),
    Daily(Boards, Day),
    /// `None` is a link whose code is damaged.
    Challenge(Option<Puzzle>),
}

impl WordRoute {
    /// Reads what follows `#/palavra`. An unknown path leads to the nearest game.
    pub fn parse(path: &str) -> Self {
        let segments: Vec<_> = path.split('/').filter(|part| !part.is_empty()).take(4).collect();
        let (boards, rest) = match &segments[..] {
            ["2", rest @ ..] => (Boards::Two, rest),
            ["4", rest @ ..] => (Boards::Four, rest),
            ["1", rest @ ..] | rest => (Boards::One, rest),
        };
        match rest {
            ["desafio", code] => Self::Challenge(Puzzle::from_code(code)),
            ["desafio", ..] => Self::Challenge(None),
            ["diaria", day] => match day.parse().map(Day) {
                Ok(day) if day >= Day::FIRST => Self::Daily(boards, day),
                _ => Self::Today(boards),
            },
            ["diaria", ..] => Self::Today(boards),
            _ => Self::Random(boards),
        }
    }

    /// Where a friend can play the same words.
    pub fn to_puzzle(puzzle: &Puzzle) -> Self {
        match puzzle.origin() {
            Origin::Daily(day) => Self::Daily(puzzle.boards(), day),
            _ => Self::Challenge(Some(puzzle.clone())),
        }
    }

    pub fn hash(&self) -> String {
        let boards = ["", "/2", "/4"][self.boards() as usize];
        match self {
            Self::Random(_) => format!("#/palavra{boards}"),
            Self::Today(_) => format!("#/palavra{boards}/diaria"),
            Self::Daily(_, day) => format!("#/palavra{boards}/diaria/{}", day.0),
            Self::Challenge(puzzle) => {
                format!(
                    "#/palavra/desafio/{}",
                    puzzle.as_ref().map(Puzzle::code).unwrap_or_default()
                )
            }
        }
    }

    pub fn boards(&self) -> Boards {
        match self {
            Self::Random(boards) | Self::Today(boards) | Self::Daily(boards, _) => *boards,
            Self::Challenge(puzzle) => puzzle.as_ref().map_or(Boards::One, Puzzle::boards),
        }
    }

    /// The same kind of game, or the nearest, with another number of boards.
    pub fn with_boards(&self, boards: Boards) -> Self {
        match *self {
            Self::Today(_) => Self::Today(boards),
            Self::Daily(_, day) => Self::Daily(boards, day),
            Self::Random(_) | Self::Challenge(_) => Self::Random(boards),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Random(_) => Kind::Random,
            Self::Today(_) | Self::Daily(..) => Kind::Daily,
            Self::Challenge(_) => Kind::Challenge,
        }
    }
}
