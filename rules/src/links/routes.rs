//! Every route, in one table. It is read both ways, and `assets/frames/routes.html` is made from it.

use super::link::Link;
use crate::mode::Kind::{Challenge, Daily, Free};
use crate::mode::Mode::{self, Number, NumberChallenge, NumberDaily, Word};
use crate::number::rules::Rules;
use crate::number::secret::Range;
use crate::word::boards::Boards::{Four, One, Two};
use Place::{Game, History, NewChallenge, Today, Turma};

/// The first that a hash starts with is its route, so the last takes any unknown hash.
pub const ROUTES: &[(&str, Place)] = &[
    ("numero/mentiroso", Game(Number(Rules::Liar, Range::CLASSIC))),
    ("numero/diaria", Game(NumberDaily)),
    ("numero/desafio", Game(NumberChallenge(Rules::Plain))),
    ("palavra/diaria", Game(Word(One, Daily))),
    ("palavra/desafio", Game(Word(One, Challenge))),
    ("palavra/1/diaria", Game(Word(One, Daily))),
    ("palavra/1/desafio", Game(Word(One, Challenge))),
    ("palavra/2/diaria", Game(Word(Two, Daily))),
    ("palavra/2/desafio", Game(Word(Two, Challenge))),
    ("palavra/2", Game(Word(Two, Free))),
    ("palavra/4/diaria", Game(Word(Four, Daily))),
    ("palavra/4/desafio", Game(Word(Four, Challenge))),
    ("palavra/4", Game(Word(Four, Free))),
    ("palavra", Game(Word(One, Free))),
    ("hoje", Today),
    ("historico", History),
    ("desafio", NewChallenge),
    ("turma", Turma),
    ("", Game(Mode::PLAIN_NUMBER)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Game(Mode),
    Today,
    History,
    NewChallenge,
    Turma,
}

impl Place {
    /// Also gives the rest of the link: a day, a code or a duel.
    pub fn find(hash: &str) -> (Self, Link) {
        let mut link = Link::new(hash);
        let route = ROUTES.iter().find(|(path, _)| link.skip(path));
        (route.map_or(Game(Mode::PLAIN_NUMBER), |&(_, place)| place), link)
    }

    pub fn hash(self) -> String {
        let route = ROUTES.iter().find(|&&(_, place)| place == self);
        format!("#/{}", route.map_or("", |(path, _)| path))
    }

    pub fn page(self) -> Page {
        match self {
            Game(Word(..)) => Page::Word,
            Game(_) => Page::Number,
            Today => Page::Today,
            History => Page::History,
            NewChallenge => Page::NewChallenge,
            Turma => Page::Turma,
        }
    }
}

/// One of the site's screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Number,
    Word,
    Today,
    History,
    NewChallenge,
    Turma,
}

impl Page {
    pub const ALL: [Self; 6] =
        [Self::Number, Self::Word, Self::Today, Self::History, Self::NewChallenge, Self::Turma];

    pub fn of(hash: &str) -> Self {
        Place::find(hash).0.page()
    }

    pub fn is_game(self) -> bool {
        matches!(self, Self::Number | Self::Word)
    }

    /// As `index.html` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Word => "word",
            Self::Today => "today",
            Self::History => "history",
            Self::NewChallenge => "challenge",
            Self::Turma => "turma",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_part_chooses_the_page() {
        let hashes = ["", "#/palavrao", "#/Palavra/2", "#/hoje", "#/historico"];
        let pages = [Page::Number, Page::Number, Page::Word, Page::Today, Page::History];
        assert_eq!(hashes.map(Page::of), pages);
    }

    #[test]
    fn no_route_hides_another() {
        for &(path, place) in ROUTES {
            assert_eq!(Place::find(path).0, place, "{path}");
        }
    }
}
