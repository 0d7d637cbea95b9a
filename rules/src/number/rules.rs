//! The kinds of round, and all that tells them apart.

use super::secret::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Plain,
    /// Mentiroso.
    Liar,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::Plain, Self::Liar];

    /// Plain rounds go by their range instead.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Liar => Some("Mentiroso"),
        }
    }

    /// What a player must know, in a sentence on the screen.
    pub fn reminder(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Liar => Some("Uma dica da partida pode ser falsa."),
        }
    }

    pub fn help(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Liar => Some(
                "Uma das nove primeiras dicas pode ser falsa. O número certo sempre vence, e \
                 repetir um palpite para testar uma dica conta como tentativa. Na linha, a parte \
                 forte combina com todas as dicas; a fraca, com todas menos uma. O número do dia é \
                 um Mentiroso.",
            ),
        }
    }

    /// How its seat's name starts. This is stored, so it never changes.
    pub fn seat_letter(self) -> char {
        match self {
            Self::Plain => 'n',
            Self::Liar => 'l',
        }
    }

    pub fn ranges(self) -> &'static [Range] {
        match self {
            Self::Plain => &Range::ALL,
            Self::Liar => &[Range::CLASSIC],
        }
    }

    /// The range that the player chose, if these rules offer it.
    pub fn range(self, chosen: Range) -> Range {
        if self.ranges().contains(&chosen) { chosen } else { Range::CLASSIC }
    }

    /// Where they are, a repeated guess tells nothing new and costs no try.
    pub fn has_true_hints(self) -> bool {
        self == Self::Plain
    }

    /// The most tries that good play needs. The tests in `strategy.rs` hold it to that.
    pub fn worst_case(self, range: Range) -> usize {
        match self {
            Self::Plain => range.max().ilog2() as usize + 1,
            Self::Liar => 12,
        }
    }
}
