//! The table of routes, used both to parse hashes and to build them. `assets/frames/routes.html` is
//! generated from it.

use super::Link;
use crate::mode::Mode::{Number, NumberChallenge, NumberDaily, Word};
use crate::mode::PuzzleKind::{Challenge, Daily, Free};
use crate::number::{Range, Rules};
use crate::word::Boards::{Four, One, Two};
use crate::{Day, Mode};
use Place::{Game, History, NewChallenge, Today, Turma};

/// A hash gets the first route that it starts with. The last, empty route matches any other hash.
pub const ROUTES: &[(&str, Place)] = &[
    (
        "numero/mentiroso",
        Game(Number(Rules::Liar, Range::CLASSIC)),
    ),
    (
        "numero/detetive/diaria",
        Game(NumberDaily(Rules::Detective)),
    ),
    (
        "numero/detetive/desafio",
        Game(NumberChallenge(Rules::Detective)),
    ),
    (
        "numero/detetive",
        Game(Number(Rules::Detective, Range::CLASSIC)),
    ),
    ("numero/diaria", Game(NumberDaily(Rules::Liar))),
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

/// What a hash says: a place, and the rest of its link, which is a day, a code or a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub place: Place,
    pub rest: Link,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let mut rest = Link::new(hash);
        let route = ROUTES.iter().find(|(path, _)| rest.skip(path));
        let place = route.map_or(Game(Mode::PLAIN_NUMBER), |&(_, place)| place);
        if place == Turma && hash.ends_with('/') {
            rest.note_cut();
        }
        Self { place, rest }
    }

    /// The plain game cannot show a bad link's message, so the puzzles' page takes such a link.
    pub fn page(&self) -> Page {
        match self.place.page() {
            Page::Number if self.rest.is_too_long => Page::Puzzle,
            page => page,
        }
    }
}

impl Place {
    pub fn hash(self) -> String {
        let route = ROUTES.iter().find(|&&(_, place)| place == self);
        format!("#/{}", route.map_or("", |(path, _)| path))
    }

    pub fn title(self) -> String {
        match self {
            Game(mode) => mode.title(),
            Today => "Hoje".into(),
            Turma => "Turma".into(),
            History => "Estatísticas".into(),
            NewChallenge => "Desafiar um amigo".into(),
        }
    }

    pub fn page(self) -> Page {
        match self {
            Game(Word(..)) => Page::Word,
            Game(Mode::PLAIN_NUMBER) => Page::Number,
            Game(_) => Page::Puzzle,
            Today | Turma => Page::Today,
            History => Page::History,
            NewChallenge => Page::Challenge,
        }
    }
}

/// One of the site's screens. The styles and the build know it by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Page {
    Number,
    /// Detetive, Mentiroso or a friend's number.
    Puzzle,
    Word,
    Today,
    History,
    Challenge,
}

impl Mode {
    /// Where it is played. A challenge's code goes after this.
    pub fn hash(self) -> String {
        let routed = match self {
            Self::Number(rules, _) | Self::Practice(rules, _) => {
                Self::Number(rules, Range::CLASSIC)
            }
            Self::NumberChallenge(Rules::Liar) => Self::NumberChallenge(Rules::Plain),
            _ => self,
        };
        Place::Game(routed).hash()
    }

    /// The hash of one day's daily. Unlike [`Self::hash`], it never resumes yesterday's game
    /// instead.
    pub fn hash_of_day(self, day: Day) -> String {
        format!("{}/{}", self.hash(), day.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_part_chooses_the_page() {
        let hashes = ["", "#/palavrao", "#/Palavra/2", "#/hoje", "#/historico"];
        let pages = [
            Page::Number,
            Page::Number,
            Page::Word,
            Page::Today,
            Page::History,
        ];
        assert_eq!(hashes.map(|hash| Route::parse(hash).place.page()), pages);
    }

    #[test]
    fn no_route_hides_another() {
        for &(path, place) in ROUTES {
            assert_eq!(Route::parse(path).place, place, "{path}");
        }
    }
}
