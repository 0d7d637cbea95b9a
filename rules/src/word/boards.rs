//! How many words a puzzle has.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Boards {
    One,
    Two,
    Four,
}

impl Boards {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Four];

    pub fn goal(self) -> String {
        let words = match self {
            Self::One => "a palavra".into(),
            _ => format!("as {} palavras", self.count()),
        };
        format!(
            "Descubra {words} de 5 letras em {} tentativas.",
            self.tries()
        )
    }

    pub fn from_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|boards| boards.count() == count)
    }

    pub fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
        }
    }

    pub fn tries(self) -> usize {
        self.count() + 5
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::One => "Palavra",
            Self::Two => "2 palavras",
            Self::Four => "4 palavras",
        }
    }
}
