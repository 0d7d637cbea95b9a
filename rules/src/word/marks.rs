//! Colouring a guess.

use super::letters::{LENGTH, Letter, Word};

/// Ordered by how much it says in a letter's favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        let tiles = self
            .tiles()
            .map(|(letter, mark)| format!("{letter} {}", mark.name()));
        Vec::from_iter(tiles).join(", ")
    }

    /// Whether `word`, as the answer, would have given these colours.
    pub fn fits(self, word: Word) -> bool {
        Self::new(self.guess, word) == self
    }

    pub fn is_solved(self) -> bool {
        self.marks == [Mark::Correct; LENGTH]
    }
}

/// The best that a board's rows say of a letter.
pub fn best_mark(rows: &[Row], letter: Letter) -> Option<Mark> {
    let tiles = rows.iter().flat_map(|row| row.tiles());
    tiles
        .filter(|&(played, _)| played == letter)
        .map(|(_, mark)| mark)
        .max()
}

pub fn is_solved(rows: &[Row]) -> bool {
    rows.last().is_some_and(|row| row.is_solved())
}

/// What a split key shows of a letter, board by board. It is nothing until the letter is tried, and
/// from then on a solved board has no more use for it.
pub fn key_parts(boards: &[Vec<Row>], letter: Letter) -> Vec<Mark> {
    if boards.len() == 1 || boards.iter().all(|rows| best_mark(rows, letter).is_none()) {
        return Vec::new();
    }
    let mark = |rows: &Vec<Row>| best_mark(rows, letter).filter(|_| !is_solved(rows));
    boards
        .iter()
        .map(|rows| mark(rows).unwrap_or(Mark::Absent))
        .collect()
}

/// Whether every board that is still unsolved has shown the letter to be absent.
pub fn is_spent(boards: &[Vec<Row>], letter: Letter) -> bool {
    let live = boards.iter().filter(|rows| !is_solved(rows));
    let mut marks = live.map(|rows| best_mark(rows, letter)).peekable();
    marks.peek().is_some() && marks.all(|mark| mark == Some(Mark::Absent))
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

    #[test]
    fn a_key_has_the_best_mark_of_its_letter() {
        let rows = [Row::new(word("torta"), word("termo"))];
        let marks = ['t', 'o', 'a', 'z'].map(|key| best_mark(&rows, Letter::fold(key).unwrap()));
        assert_eq!(
            marks,
            [
                Some(Mark::Correct),
                Some(Mark::Present),
                Some(Mark::Absent),
                None
            ]
        );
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
