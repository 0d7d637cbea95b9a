//! What a witness can say. Saves, links and past days hold these: only add new kinds.

use std::fmt;
use std::sync::OnceLock;

use super::numbers::{MAX, Numbers};

/// Every statement's code is below this.
pub const CODES: usize = 400;

/// A statement's code is its kind's number plus its value. Those from 200 up are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StatementKind {
    Parity = 0,
    SumParity = 2,
    OnlyParity = 4,
    Repeats = 6,
    Rises = 7,
    Falls = 8,
    Mirrored = 9,
    Length = 10,
    Has = 20,
    Lacks = 30,
    StartsWith = 40,
    TensDigit = 50,
    EndsIn = 60,
    MultipleOf = 70,
    Sum = 100,
    Above = 130,
    Below = 160,
}

use StatementKind::*;

impl StatementKind {
    #[rustfmt::skip]
    const ALL: [Self; 17] = [
        Parity, SumParity, OnlyParity, Repeats, Rises, Falls, Mirrored, Length, Has, Lacks,
        StartsWith, TensDigit, EndsIn, MultipleOf, Sum, Above, Below,
    ];

    pub fn with(self, value: u16) -> Option<Statement> {
        let is_sound = match self {
            Repeats | Rises | Falls | Mirrored => value == 0,
            Parity | SumParity | OnlyParity => value <= 1,
            Length => matches!(value, 1..=3),
            // Nearly every number lacks any other digit.
            Lacks => matches!(value, 1 | 2),
            Has | EndsIn => value <= 9,
            StartsWith | TensDigit => matches!(value, 1..=9),
            MultipleOf => matches!(value, 3 | 4 | 5 | 9 | 11),
            Sum => matches!(value, 2..=17),
            Above | Below => matches!(value, 5..=25),
        };
        is_sound.then_some(Statement { kind: self, value })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    pub(super) kind: StatementKind,
    /// A parity is 0 for even, and a bound is in tens.
    pub(super) value: u16,
}

impl Statement {
    pub fn fits(self, number: u16) -> bool {
        let Self { kind, value } = self;
        let padded = [number / 100, number / 10 % 10, number % 10];
        let digits = &padded[usize::from(number < 100) + usize::from(number < 10)..];
        let first = digits[0];
        let last = padded[2];
        match kind {
            Parity => number % 2 == value,
            SumParity => digit_sum(number) % 2 == value,
            OnlyParity => digits.iter().all(|digit| digit % 2 == value),
            Repeats => (1..digits.len()).any(|place| digits[..place].contains(&digits[place])),
            Rises => number > 9 && digits.is_sorted_by(|left, right| left < right),
            Falls => number > 9 && digits.is_sorted_by(|left, right| left > right),
            Mirrored => first == last,
            Length => digits.len() as u16 == value,
            Has => digits.contains(&value),
            Lacks => !digits.contains(&value),
            StartsWith => first == value,
            TensDigit => padded[1] == value,
            EndsIn => last == value,
            MultipleOf => number.is_multiple_of(value),
            Sum => digit_sum(number) == value,
            Above => number > value * 10,
            Below => number < value * 10,
        }
    }

    /// The numbers that fit this statement. They are cached, because decoding each saved case needs
    /// them.
    pub(super) fn numbers(self) -> Numbers {
        static KNOWN: [OnceLock<Numbers>; CODES] = [const { OnceLock::new() }; CODES];
        *KNOWN[usize::from(self.code())].get_or_init(|| {
            let fitting = (1..=MAX).filter(|&number| self.fits(number));
            fitting.fold(Numbers::NONE, |set, number| set | Numbers::only(number))
        })
    }

    /// Whether people may disagree on it for a number of one digit.
    pub(super) fn is_debatable(self) -> bool {
        matches!(self.kind, Rises | Falls | Mirrored)
    }

    pub(super) fn code(self) -> u16 {
        self.kind as u16 + self.value
    }

    pub(super) fn from_code(code: u16) -> Option<Self> {
        StatementKind::ALL
            .into_iter()
            .find_map(|kind| kind.with(code.checked_sub(kind as u16)?))
    }
}

pub fn digit_sum(number: u16) -> u16 {
    number / 100 + number / 10 % 10 + number % 10
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = self.value;
        let text = match (self.kind, value) {
            (Parity, 0) => "É par",
            (Parity, _) => "É ímpar",
            (SumParity, 0) => "A soma dos algarismos é par",
            (SumParity, _) => "A soma dos algarismos é ímpar",
            (OnlyParity, 0) => "Só tem algarismos pares",
            (OnlyParity, _) => "Só tem algarismos ímpares",
            (Repeats, _) => "Tem algarismo repetido",
            (Rises, _) => "Os algarismos sempre aumentam",
            (Falls, _) => "Os algarismos sempre diminuem",
            (Mirrored, _) => "É igual de trás para a frente",
            (Length, 1) => "Tem um único algarismo",
            (Length, 2) => "Tem dois algarismos",
            (Length, _) => "Tem três algarismos",
            // "Tem um 4" could mean exactly one.
            (Has, _) => &format!("Tem o algarismo {value}"),
            (Lacks, _) => &format!("Não tem o algarismo {value}"),
            (StartsWith, _) => &format!("Começa com {value}"),
            (TensDigit, _) => &format!("O algarismo das dezenas é {value}"),
            (EndsIn, _) => &format!("Termina em {value}"),
            (MultipleOf, _) => &format!("É múltiplo de {value}"),
            (Sum, _) => &format!("Os algarismos somam {value}"),
            (Above, _) => &format!("É maior que {value}0"),
            (Below, _) => &format!("É menor que {value}0"),
        };
        f.write_str(text)
    }
}
