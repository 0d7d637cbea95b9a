//! Why a link leads to no game.

use crate::calendar::Day;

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
    /// Whether `day`'s puzzle may be played yet.
    pub fn check_day(day: Day, today: Day) -> Result<Day, Self> {
        match day {
            _ if today < Day::FIRST => Err(Self::ClockTooEarly),
            _ if day > today => Err(Self::FutureDay),
            _ => Ok(day),
        }
    }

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

    /// Today's puzzle is the nearest thing to what the link was after.
    pub fn leads_to_today(self) -> bool {
        matches!(self, Self::BadDuel | Self::BadDay | Self::FutureDay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_opens_once_it_has_come() {
        let check = |day, today| DeadEnd::check_day(Day(day), Day(today));
        assert_eq!([check(1, 1), check(1, 2)], [Ok(Day(1)); 2]);
        assert_eq!(
            [check(2, 1), check(0, 0)],
            [Err(DeadEnd::FutureDay), Err(DeadEnd::ClockTooEarly)]
        );
    }
}
