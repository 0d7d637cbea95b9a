//! The kinds of round, and all that tells them apart.

use super::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Plain,
    /// Mentiroso.
    Liar,
    Detective,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Detective, Self::Liar];

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "Número",
            Self::Liar => "Mentiroso",
            Self::Detective => "Detetive",
        }
    }

    /// For the styles.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Liar => "liar",
            Self::Detective => "detective",
        }
    }

    pub fn tagline(self) -> &'static str {
        match self {
            Self::Plain => "Maior ou menor",
            Self::Liar => "Uma dica é falsa",
            Self::Detective => "Ache quem mente",
        }
    }

    /// Three steps of a round, and what they teach.
    pub fn example(self) -> ([&'static str; 3], &'static str) {
        match self {
            Self::Plain => (
                ["150 é maior", "200 é menor", "180 acertou"],
                "O número era 180: maior que 150 e menor que 200.",
            ),
            Self::Liar => (
                ["150 é maior", "151 é menor", "90 acertou"],
                "Nenhum número cabe entre 150 e 151. Uma das dicas mentiu: a primeira.",
            ),
            Self::Detective => (
                ["É par", "Termina em 9", "É maior que 170"],
                "Uma das duas primeiras mente, então a terceira é verdade. Os algarismos de 139 sempre aumentam, e os de 210 sempre diminuem; com vizinhos iguais, como em 133, não vale nenhuma das duas. Depois do terceiro erro, vem uma dica grátis.",
            ),
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Plain => {
                "Descubra o número sorteado. A cada palpite, o jogo diz se ele é maior ou menor."
            }
            Self::Liar => {
                "Descubra o número em 15 tentativas. Uma das 9 primeiras dicas é falsa, mas o jogo nunca nega um acerto."
            }
            Self::Detective => {
                "Cinco testemunhas falam do número, e só uma mente. O visor, que responde “É maior” ou “É menor” a cada palpite, nunca mente."
            }
        }
    }

    /// When these tries run out, the round is lost.
    pub fn limit(self) -> Option<usize> {
        match self {
            Self::Plain => None,
            Self::Liar => Some(15),
            Self::Detective => Some(6),
        }
    }

    /// How its slot's name starts. This is stored, so it never changes.
    pub fn slot_letter(self) -> char {
        match self {
            Self::Plain => 'n',
            Self::Liar => 'l',
            Self::Detective => 't',
        }
    }

    pub fn ranges(self) -> &'static [Range] {
        match self {
            Self::Plain => &Range::ALL,
            Self::Liar | Self::Detective => &[Range::CLASSIC],
        }
    }

    /// The range that the player chose, if these rules offer it.
    pub fn range(self, chosen: Range) -> Range {
        if self.ranges().contains(&chosen) {
            chosen
        } else {
            Range::CLASSIC
        }
    }

    /// With true hints a repeated guess tells nothing new, so it costs no try.
    pub fn has_true_hints(self) -> bool {
        self != Self::Liar
    }

    /// The most tries that good play needs. The tests of `strategy` and `case` check these.
    pub fn worst_case(self, range: Range) -> usize {
        match self {
            Self::Plain => range.max().ilog2() as usize + 1,
            Self::Liar => 12,
            Self::Detective => 1,
        }
    }
}
