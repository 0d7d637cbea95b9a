//! The ways to play, each with statistics of its own.

use crate::number::{self, Range, Round, Rules, Source};
use crate::word::{self, Boards, Puzzle};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    Free,
    Daily,
    Challenge,
}

impl PuzzleKind {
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
    NumberDaily(Rules),
    NumberChallenge(Rules),
    Word(Boards, PuzzleKind),
}

impl Mode {
    pub const PLAIN_NUMBER: Self = Self::Number(Rules::Plain, Range::CLASSIC);
    /// What a screen opens on when nothing says which game the player wants.
    pub const USUAL_DAILY: Self = Self::Word(Boards::One, PuzzleKind::Daily);
    /// The dailies shown on Hoje, in the day's post and in a turma's table. Turma codes depend on
    /// this order.
    pub const DAILIES: [Self; 4] = [
        Self::Word(Boards::One, PuzzleKind::Daily),
        Self::NumberDaily(Rules::Detective),
        Self::Word(Boards::Two, PuzzleKind::Daily),
        Self::Word(Boards::Four, PuzzleKind::Daily),
    ];
    pub const LIAR_DAILY: Self = Self::NumberDaily(Rules::Liar);
    /// Any of these keeps the day's streak.
    pub const ALL_DAILIES: [Self; 5] = {
        let [one, detective, two, four] = Self::DAILIES;
        [one, detective, two, four, Self::LIAR_DAILY]
    };

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for rules in Rules::ALL {
            let ranges = rules.ranges().iter();
            all.extend((rules != Rules::Plain).then_some(Self::NumberDaily(rules)));
            all.extend(ranges.clone().map(|&range| Self::Number(rules, range)));
            all.push(Self::NumberChallenge(rules));
            all.extend(ranges.map(|&range| Self::Practice(rules, range)));
        }
        for boards in Boards::ALL {
            all.extend(PuzzleKind::ALL.map(|kind| Self::Word(boards, kind)));
        }
        all
    }

    pub fn of_round(round: &Round) -> Self {
        let rules = round.rules();
        let range = round.rules().range(round.range());
        match round.origin() {
            number::RoundOrigin::Daily(_) => Self::NumberDaily(rules),
            number::RoundOrigin::Challenge { .. } => Self::NumberChallenge(rules),
            _ if round.source() == Some(Source::Practice) => Self::Practice(rules, range),
            _ => Self::Number(rules, range),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let kind = match puzzle.origin() {
            word::PuzzleOrigin::Random { .. } => PuzzleKind::Free,
            word::PuzzleOrigin::Daily(_) => PuzzleKind::Daily,
            word::PuzzleOrigin::Challenge { .. } => PuzzleKind::Challenge,
        };
        Self::Word(puzzle.boards(), kind)
    }

    pub fn kind(self) -> PuzzleKind {
        match self {
            Self::Number(..) | Self::Practice(..) => PuzzleKind::Free,
            Self::NumberDaily(_) => PuzzleKind::Daily,
            Self::NumberChallenge(_) => PuzzleKind::Challenge,
            Self::Word(_, kind) => kind,
        }
    }

    /// The daily of the same game or, for the plain number game, Detetive.
    pub fn daily(self) -> Self {
        match self {
            Self::Word(boards, _) => Self::Word(boards, PuzzleKind::Daily),
            _ if self.rules() == Some(Rules::Liar) => Self::LIAR_DAILY,
            _ => Self::NumberDaily(Rules::Detective),
        }
    }

    /// Its place in [`Self::DAILIES`].
    pub fn daily_index(self) -> Option<usize> {
        Self::DAILIES.iter().position(|&daily| daily == self)
    }

    pub fn is_daily(self) -> bool {
        self.kind() == PuzzleKind::Daily
    }

    /// `None` for words.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Number(rules, _)
            | Self::Practice(rules, _)
            | Self::NumberDaily(rules)
            | Self::NumberChallenge(rules) => Some(rules),
            Self::Word(..) => None,
        }
    }

    /// The number of boards. A number game counts as one board.
    pub fn boards(self) -> Boards {
        match self {
            Self::Word(boards, _) => boards,
            _ => Boards::One,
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

    /// "Mentiroso", or "2 palavras".
    pub fn game_name(self) -> &'static str {
        match self {
            Self::Word(boards, _) => boards.name(),
            _ => self.rules().unwrap_or(Rules::Plain).name(),
        }
    }

    /// "a palavra", or "o Detetive", for within a sentence.
    pub fn in_sentence(self) -> String {
        match self {
            Self::Word(Boards::One, _) => "a palavra".into(),
            Self::Word(..) => format!("as {}", self.game_name()),
            _ => format!("o {}", self.game_name()),
        }
    }

    /// For the browser's tab.
    pub fn title(self) -> String {
        let game = self.game_name();
        match self.kind() {
            _ if self == Self::PLAIN_NUMBER => "Qual é o número?".into(),
            _ if self == Self::Word(Boards::One, PuzzleKind::Free) => "Qual é a palavra?".into(),
            PuzzleKind::Free => game.into(),
            PuzzleKind::Daily => format!("{game} do dia"),
            PuzzleKind::Challenge => format!("Desafio: {game}"),
        }
    }

    /// For the top bar, which has room for one word.
    pub fn short_name(self) -> String {
        match self {
            Self::Practice(..) => "treino".into(),
            _ => self.name().to_ascii_lowercase(),
        }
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;

    #[test]
    fn no_two_modes_have_one_name() {
        let names = Mode::all()
            .into_iter()
            .map(|mode| (mode.game_name(), mode.name()));
        assert_eq!(std::collections::BTreeSet::from_iter(names).len(), 26);
    }

    #[test]
    fn a_drawn_round_has_the_mode_of_its_source_and_its_lie() {
        let mode = |source, lie| {
            let origin = number::RoundOrigin::Drawn(number::Draw {
                source,
                at: 0,
                serial: 0,
            });
            let secret = crate::testing::round(5, lie, &[]).secret();
            Mode::of_round(&Round::new(origin, secret, Day(25)))
        };
        assert_eq!(mode(Source::Device, None), Mode::PLAIN_NUMBER);
        assert_eq!(
            mode(Source::Practice, None),
            Mode::Practice(Rules::Plain, Range::CLASSIC)
        );
        assert_eq!(
            mode(Source::Practice, Some(1)),
            Mode::Practice(Rules::Liar, Range::CLASSIC)
        );
    }
}
