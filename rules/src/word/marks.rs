//! Colouring a guess.

use itertools::Itertools;

use super::{LENGTH, Letter, Word};

/// Ordered by how much it says in a letter's favour. It is displayed as the value of `data-mark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

impl Mark {
    /// For a screen reader.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "no lugar certo",
            Self::Present => "em outro lugar",
            Self::Absent => "ausente",
        }
    }
}

/// A guess as one board coloured it: all that the player gets to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub guess: Word,
    pub marks: [Mark; LENGTH],
}

impl Row {
    /// Greens are settled first; yellows then go left to right while unmatched copies remain.
    pub fn new(guess: Word, answer: Word) -> Self {
        let mut marks = [Mark::Absent; LENGTH];
        let mut unmatched = [0u8; Letter::COUNT];
        for (position, mark) in marks.iter_mut().enumerate() {
            if guess.letter(position) == answer.letter(position) {
                *mark = Mark::Correct;
            } else {
                unmatched[answer.letter(position).index()] += 1;
            }
        }
        for (position, mark) in marks.iter_mut().enumerate() {
            let copies = &mut unmatched[guess.letter(position).index()];
            if *mark != Mark::Correct && *copies > 0 {
                *mark = Mark::Present;
                *copies -= 1;
            }
        }
        Self { guess, marks }
    }

    pub fn tiles(self) -> impl Iterator<Item = (Letter, Mark)> {
        (0..LENGTH).map(move |position| (self.guess.letter(position), self.marks[position]))
    }

    /// "T no lugar certo, O em outro lugar, …"
    pub fn description(self) -> String {
        self.tiles()
            .map(|(letter, mark)| format!("{letter} {}", mark.name()))
            .join(", ")
    }

    /// Whether `word`, as the answer, would have given these colours.
    pub fn fits(self, word: Word) -> bool {
        Self::new(self.guess, word) == self
    }

    pub fn is_solved(self) -> bool {
        self.marks == [Mark::Correct; LENGTH]
    }
}

pub fn is_solved(rows: &[Row]) -> bool {
    rows.last().is_some_and(|row| row.is_solved())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{crowded_word, seeded};
    use crate::testing::word;

    fn colours(guess: Word, answer: Word) -> String {
        Row::new(guess, answer)
            .marks
            .iter()
            .map(|&mark| ['-', 'Y', 'G'][mark as usize])
            .collect()
    }

    /// Counts instead of crossing off: the nth misplaced copy is yellow if the answer has n spare.
    fn plain_colours(guess: &[u8], answer: &[u8]) -> String {
        let misplaced = |word: &[u8], letter, end| {
            (0..end)
                .filter(|&i| word[i] == letter && guess[i] != answer[i])
                .count()
        };
        let colour = |i: usize| match guess[i] {
            letter if letter == answer[i] => 'G',
            letter if misplaced(guess, letter, i + 1) <= misplaced(answer, letter, 5) => 'Y',
            _ => '-',
        };
        (0..5).map(colour).collect()
    }

    #[test]
    fn repeated_letters_and_accents() {
        for (answer, guess, expected) in [
            ("carta", "arara", "YY--G"),
            ("termo", "torta", "GYG--"),
            ("carro", "barão", "-GG-G"),
            ("mamão", "mamao", "GGGGG"),
        ] {
            assert_eq!(colours(word(guess), word(answer)), expected);
        }
    }

    proptest! {
        #![proptest_config(seeded(10_000))]

        #[test]
        fn agrees_with_a_plain_implementation(guess in crowded_word(), answer in crowded_word()) {
            let text = Word::join(&[guess, answer]);
            let (plain_guess, plain_answer) = text.as_bytes().split_at(LENGTH);
            prop_assert_eq!(colours(guess, answer), plain_colours(plain_guess, plain_answer));
        }
    }
}
