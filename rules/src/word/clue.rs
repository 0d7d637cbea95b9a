//! What a coloured row says about the answer. Hard mode, the review and the tiles' own
//! explanations all read rows through this, so none of them can give away more than is on screen.

use std::fmt;

use super::{LENGTH, Letter, Mark, Row, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    At(Letter, usize),
    AtLeast(Letter, usize),
    AtMost(Letter, usize),
    NotAt(Letter, usize),
}

impl Clue {
    fn allows(self, word: Word) -> bool {
        match self {
            Self::At(letter, position) => word.letter(position) == letter,
            Self::AtLeast(letter, copies) => word.count(letter) >= copies,
            Self::AtMost(letter, copies) => word.count(letter) <= copies,
            Self::NotAt(letter, position) => word.letter(position) != letter,
        }
    }

    fn letter(self) -> Letter {
        let (Self::At(letter, _)
        | Self::AtLeast(letter, _)
        | Self::AtMost(letter, _)
        | Self::NotAt(letter, _)) = self;
        letter
    }
}

/// The middle of a sentence, such as "o R já estava descartado".
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::At(letter, position) => write!(f, "o {letter} fica na {}ª casa", position + 1),
            Self::AtLeast(letter, copies) => {
                write!(f, "a palavra precisa ter {} {letter}", in_words(copies))
            }
            Self::AtMost(letter, 0) => write!(f, "o {letter} já estava descartado"),
            Self::AtMost(letter, copies) => {
                write!(f, "a palavra só tem {} {letter}", in_words(copies))
            }
            Self::NotAt(letter, position) => {
                write!(f, "o {letter} não fica na {}ª casa", position + 1)
            }
        }
    }
}

fn in_words(copies: usize) -> &'static str {
    ["nenhum", "um", "dois", "três", "quatro", "cinco"][copies]
}

/// How many copies of `letter` the row coloured.
fn copies_found(row: Row, letter: Letter) -> usize {
    row.tiles()
        .filter(|&(played, mark)| played == letter && mark != Mark::Absent)
        .count()
}

/// The clues of `rows` that `word` goes against: one for each letter, the latest row's first.
pub fn broken_clues(rows: &[Row], word: Word) -> Vec<Clue> {
    let mut broken: Vec<Clue> = Vec::new();
    for &row in rows.iter().rev() {
        for position in 0..LENGTH {
            let letter = row.guess.letter(position);
            let found = copies_found(row, letter);
            let clues = match row.marks[position] {
                Mark::Correct => [Clue::At(letter, position), Clue::AtLeast(letter, found)],
                Mark::Present => [Clue::AtLeast(letter, found), Clue::NotAt(letter, position)],
                Mark::Absent => [Clue::AtMost(letter, found), Clue::NotAt(letter, position)],
            };
            if broken.iter().all(|clue| clue.letter() != letter) {
                broken.extend(clues.into_iter().find(|clue| !clue.allows(word)));
            }
        }
    }
    broken
}

/// Whether the rows show that `letter` cannot stand at `position`.
pub fn rules_out(rows: &[Row], letter: Letter, position: usize) -> bool {
    rows.iter().any(|&row| {
        let is_here = row.guess.letter(position) == letter;
        // A grey copy fixes the count, and the greens may already account for all of it.
        let has = |mark| row.tiles().any(|tile| tile == (letter, mark));
        match row.marks[position] {
            Mark::Correct => !is_here,
            _ => is_here || (has(Mark::Absent) && !has(Mark::Present)),
        }
    })
}

/// Why a tile has its colour.
pub fn explain(row: Row, position: usize) -> String {
    let letter = row.guess.letter(position);
    let found = copies_found(row, letter);
    let copies = in_words(found);
    match (row.marks[position], found) {
        (Mark::Correct, _) => format!("Este {letter} está no lugar certo."),
        (Mark::Present, 1) => format!("A palavra tem {letter}, mas em outra casa."),
        (Mark::Present, _) => {
            format!("A palavra tem pelo menos {copies} {letter}; este vai em outra casa.")
        }
        (Mark::Absent, 0) => format!("A palavra não tem {letter}."),
        (Mark::Absent, _) => format!("A palavra só tem {copies} {letter}: este sobrou."),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{crowded_word, seeded};
    use crate::testing::word;

    #[test]
    fn names_the_clue_that_a_guess_ignores() {
        for (answer, played, guess, clue) in [
            ("carro", "corar", "cargo", "a palavra precisa ter dois R"),
            ("carro", "cinza", "barco", "o C fica na 1ª casa"),
            ("sinal", "verde", "porco", "o R já estava descartado"),
            ("termo", "torta", "tarto", "a palavra só tem um T"),
            ("termo", "lousa", "pobre", "o O não fica na 2ª casa"),
        ] {
            let broken = broken_clues(&[Row::new(word(played), word(answer))], word(guess));
            assert_eq!(broken[0].to_string(), clue);
        }
    }

    #[test]
    fn a_tile_explains_its_colour() {
        let torta = Row::new(word("torta"), word("termo"));
        assert_eq!(
            [0, 1, 3, 4].map(|position| explain(torta, position)),
            [
                "Este T está no lugar certo.",
                "A palavra tem O, mas em outra casa.",
                "A palavra só tem um T: este sobrou.",
                "A palavra não tem A.",
            ]
        );
        assert!(explain(Row::new(word("corar"), word("carro")), 4).contains("pelo menos dois R"));
    }

    #[test]
    fn a_row_rules_letters_out_of_places() {
        let rows = [Row::new(word("torta"), word("termo"))];
        let places = |letter| {
            (0..LENGTH).filter(move |&at| rules_out(&rows, Letter::fold(letter).unwrap(), at))
        };
        let ruled_out = ['t', 'o', 'a', 'z'].map(|letter| Vec::from_iter(places(letter)));
        assert_eq!(
            ruled_out,
            [&[1, 2, 3, 4][..], &[0, 1, 2], &[0, 1, 2, 3, 4], &[0, 2]]
        );
    }

    proptest! {
        #![proptest_config(seeded(20_000))]

        #[test]
        fn a_word_breaks_no_clue_exactly_when_it_could_be_the_answer(
            answer in crowded_word(), played in crowded_word(), guess in crowded_word(),
        ) {
            let row = Row::new(played, answer);
            prop_assert_eq!(broken_clues(&[row], guess).is_empty(), Row::new(played, guess) == row);
            prop_assert!((0..LENGTH).all(|at| !rules_out(&[row], answer.letter(at), at)));
        }
    }
}
