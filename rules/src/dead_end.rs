//! Why a link leads to no game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    TooLong,
    BadChallenge,
    /// A daily's duel is damaged.
    BadDuel,
    BadDay,
    FutureDay,
    ClockTooEarly,
}

impl DeadEnd {
    pub fn title(self) -> &'static str {
        match self {
            Self::TooLong => "Link inválido",
            Self::BadChallenge | Self::BadDuel => "Desafio inválido",
            Self::BadDay => "Dia inválido",
            Self::FutureDay => "Esse dia ainda não chegou",
            Self::ClockTooEarly => "Confira a data do aparelho",
        }
    }

    pub fn cause(self) -> &'static str {
        match self {
            Self::TooLong => "O link é longo demais: o limite é de 6.000 caracteres.",
            Self::BadChallenge | Self::BadDuel => {
                "O link veio cortado ou alterado. Peça outro a quem mandou."
            }
            Self::BadDay => "Não deu para ler o número do dia neste link.",
            Self::FutureDay => "Cada dia abre à meia-noite de Brasília.",
            Self::ClockTooEarly => {
                "O relógio marca uma data anterior ao primeiro dia, 1º de dezembro de 2026."
            }
        }
    }

    /// Whether the link was meant for a daily, so that the notice should offer today's puzzle.
    pub fn leads_to_today(self) -> bool {
        matches!(self, Self::BadDuel | Self::BadDay | Self::FutureDay)
    }
}
