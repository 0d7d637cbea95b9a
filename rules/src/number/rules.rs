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

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "Número",
            Self::Liar => "Mentiroso",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Plain => {
                "Descubra o número sorteado. A cada palpite, o jogo diz se ele é maior ou menor, e a \
                 barra mostra os que ainda restam. Escolha o intervalo: de 1 a 20, bom para crianças, até de 1 a 999."
            }
            Self::Liar => {
                "Descubra um número de 1 a 300 em 15 tentativas. Uma das 9 primeiras dicas é falsa, a \
                 não ser que você acerte antes dela. Se você acertar, o jogo nunca nega. Repetir um palpite \
                 testa uma dica, e gasta uma tentativa. Na barra, a parte forte combina com todas as \
                 dicas; a fraca, com todas menos uma."
            }
        }
    }

    /// When these tries run out, the round is lost.
    pub fn limit(self) -> Option<usize> {
        match self {
            Self::Plain => None,
            Self::Liar => Some(15),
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
