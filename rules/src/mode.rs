//! The ways to play, each with statistics of its own.

use crate::calendar::day::Day;
use crate::links::number_route::NumberRoute;
use crate::links::routes::{Page, Place};
use crate::links::word_route::WordRoute;
use crate::number::round::{self, Round, Source};
use crate::number::rules::Rules;
use crate::number::secret::Range;
use crate::word::boards::Boards;
use crate::word::puzzle::{self, Puzzle};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Free,
    Daily,
    Challenge,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Daily, Self::Free, Self::Challenge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "Livre",
            Self::Daily => "Do dia",
            Self::Challenge => "Desafio",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Number(Rules, Range),
    Practice(Rules, Range),
    NumberDaily,
    NumberChallenge(Rules),
    Word(Boards, Kind),
}

impl Mode {
    pub const PLAIN_NUMBER: Self = Self::Number(Rules::Plain, Range::CLASSIC);
    pub const DAILIES: [Self; 4] = [
        Self::NumberDaily,
        Self::Word(Boards::One, Kind::Daily),
        Self::Word(Boards::Two, Kind::Daily),
        Self::Word(Boards::Four, Kind::Daily),
    ];

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for rules in Rules::ALL {
            all.extend((rules == Rules::Liar).then_some(Self::NumberDaily));
            all.extend(rules.ranges().iter().map(|&range| Self::Number(rules, range)));
            all.push(Self::NumberChallenge(rules));
            all.extend(rules.ranges().iter().map(|&range| Self::Practice(rules, range)));
        }
        for boards in Boards::ALL {
            all.extend(Kind::ALL.map(|kind| Self::Word(boards, kind)));
        }
        all
    }

    pub fn of_round(round: &Round) -> Self {
        let (rules, range) = (round.rules(), round.rules().range(round.range()));
        match round.origin() {
            round::Origin::Daily(_) => Self::NumberDaily,
            round::Origin::Challenge { .. } => Self::NumberChallenge(rules),
            round::Origin::Drawn { source: Source::Practice, .. } => Self::Practice(rules, range),
            round::Origin::Drawn { .. } => Self::Number(rules, range),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let kind = match puzzle.origin() {
            puzzle::Origin::Random { .. } => Kind::Free,
            puzzle::Origin::Daily(_) => Kind::Daily,
            puzzle::Origin::Challenge => Kind::Challenge,
        };
        Self::Word(puzzle.boards(), kind)
    }

    /// For while there is no round to ask.
    pub fn of_number_route(route: &NumberRoute, range: Range) -> Self {
        match route {
            NumberRoute::Today | NumberRoute::Daily(..) => Self::NumberDaily,
            NumberRoute::Broken(dead_end) if dead_end.leads_to_today() => Self::NumberDaily,
            NumberRoute::Challenge(challenge, _) => Self::NumberChallenge(challenge.secret.rules()),
            NumberRoute::Broken(_) => Self::NumberChallenge(Rules::Plain),
            NumberRoute::Drawn(rules) => Self::Number(*rules, range),
        }
    }

    pub fn of_word_route(route: &WordRoute) -> Self {
        let kind = match route {
            WordRoute::Today(_) | WordRoute::Daily(..) => Kind::Daily,
            WordRoute::Broken(_, dead_end) if dead_end.leads_to_today() => Kind::Daily,
            WordRoute::Challenge(..) | WordRoute::Broken(..) => Kind::Challenge,
            WordRoute::Random(_) => Kind::Free,
        };
        Self::Word(route.boards(), kind)
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Number(..) | Self::Practice(..) => Kind::Free,
            Self::NumberDaily => Kind::Daily,
            Self::NumberChallenge(_) => Kind::Challenge,
            Self::Word(_, kind) => kind,
        }
    }

    /// The daily of the same game.
    pub fn daily(self) -> Self {
        match self {
            Self::Word(boards, _) => Self::Word(boards, Kind::Daily),
            _ => Self::NumberDaily,
        }
    }

    /// Its place in [`Self::DAILIES`].
    pub fn daily_index(self) -> Option<usize> {
        Self::DAILIES.iter().position(|&daily| daily == self)
    }

    pub fn page(self) -> Page {
        Place::Game(self).page()
    }

    pub fn is_daily(self) -> bool {
        self.kind() == Kind::Daily
    }

    /// `None` for words.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Number(rules, _) | Self::Practice(rules, _) | Self::NumberChallenge(rules) => {
                Some(rules)
            }
            Self::NumberDaily => Some(Rules::Liar),
            Self::Word(..) => None,
        }
    }

    pub fn has_hard_mode(self) -> bool {
        matches!(self, Self::Word(Boards::One, _)) || self.rules() == Some(Rules::Liar)
    }

    /// How many tries it allows, unless it allows any number.
    pub fn limit(self) -> Option<usize> {
        match self {
            Self::Word(boards, _) => Some(boards.tries()),
            _ => self.rules()?.limit(),
        }
    }

    /// Each word takes a try of its own.
    pub fn fewest_tries(self) -> usize {
        if let Self::Word(boards, _) = self { boards.count() } else { 1 }
    }

    /// "Mentiroso", or "Duas palavras".
    pub fn game_name(self) -> &'static str {
        match self {
            Self::Word(boards, _) => boards.name(),
            _ => self.rules().unwrap_or(Rules::Plain).name(),
        }
    }

    /// "Duas", for where there is little room.
    pub fn short_game_name(self) -> &'static str {
        self.game_name().split(' ').next().unwrap_or_default()
    }

    /// Its name within its game.
    pub fn name(self) -> String {
        match self {
            Self::Number(Rules::Plain, range) => range.to_string(),
            Self::Practice(Rules::Plain, range) => format!("Treino, {range}"),
            Self::Practice(..) => "Treino".into(),
            _ => self.kind().name().into(),
        }
    }

    /// Where it is played. A challenge's code goes after this.
    pub fn hash(self) -> String {
        let routed = match self {
            Self::Number(rules, _) | Self::Practice(rules, _) => {
                Self::Number(rules, Range::CLASSIC)
            }
            Self::NumberChallenge(_) => Self::NumberChallenge(Rules::Plain),
            _ => self,
        };
        Place::Game(routed).hash()
    }

    /// A daily's place for one day, whatever is still open from the day before.
    pub fn hash_of_day(self, day: Day) -> String {
        format!("{}/{}", self.hash(), day.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_modes_have_one_name() {
        let names = Mode::all().into_iter().map(|mode| (mode.game_name(), mode.name()));
        assert_eq!(std::collections::BTreeSet::from_iter(names).len(), 22);
    }

    #[test]
    fn a_drawn_round_has_the_mode_of_its_source_and_its_lie() {
        let mode = |source, lie| {
            let origin = round::Origin::Drawn { source, dealt_at: 0, serial: 0 };
            let secret = crate::testing::round(5, lie, &[]).secret();
            Mode::of_round(&Round::new(origin, secret, Day(25)))
        };
        assert_eq!(mode(Source::Device, None), Mode::PLAIN_NUMBER);
        assert_eq!(mode(Source::Practice, None), Mode::Practice(Rules::Plain, Range::CLASSIC));
        assert_eq!(mode(Source::Practice, Some(1)), Mode::Practice(Rules::Liar, Range::CLASSIC));
    }

    #[test]
    fn a_broken_link_has_the_kind_that_it_was_after() {
        for (path, kind) in [("diaria/x", Kind::Daily), ("desafio/x", Kind::Challenge)] {
            let number = NumberRoute::parse(&format!("#/numero/{path}"));
            assert_eq!(Mode::of_number_route(&number, Range::CLASSIC).kind(), kind);
            let word = WordRoute::parse(&format!("#/palavra/{path}"));
            assert_eq!(Mode::of_word_route(&word).kind(), kind);
        }
    }
}
