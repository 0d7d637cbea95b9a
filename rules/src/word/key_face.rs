//! What a key of the on-screen keyboard shows of its letter.

use itertools::Itertools;

use super::wording::board_prefix;
use super::{Letter, Mark, Row, is_solved};

#[derive(Clone, Debug, PartialEq)]
pub struct KeyFace {
    /// With one board.
    pub mark: Option<Mark>,
    /// With more, a key that was tried is split into a part for each. A solved board has no more
    /// use for the letter.
    pub parts: Vec<Mark>,
    /// Every board that is still unsolved has shown the letter to be absent.
    pub is_spent: bool,
    /// For a screen reader.
    pub label: String,
}

impl KeyFace {
    pub fn of(letter: Letter, boards: &[Vec<Row>]) -> Self {
        let marks = Vec::from_iter(boards.iter().map(|rows| best_mark(rows, letter)));
        let part = |board: usize| marks[board].filter(|_| !is_solved(&boards[board]));
        let unsolved = (0..boards.len()).filter(|&board| !is_solved(&boards[board]));
        let mut face = Self {
            mark: None,
            parts: Vec::new(),
            is_spent: unsolved.map(part).all_equal_value() == Ok(Some(Mark::Absent)),
            label: letter.to_string(),
        };
        if let [only] = marks[..] {
            face.mark = only;
        } else if marks.iter().any(Option::is_some) {
            face.parts =
                Vec::from_iter((0..boards.len()).map(|it| part(it).unwrap_or(Mark::Absent)));
        }
        for (board, mark) in marks.iter().enumerate() {
            let prefix = board_prefix(board, boards.len());
            face.label
                .extend(mark.map(|mark| format!(", {prefix}{}", mark.name())));
        }
        face
    }
}

/// The best that a board's rows say of a letter.
fn best_mark(rows: &[Row], letter: Letter) -> Option<Mark> {
    let tiles = rows.iter().flat_map(|row| row.tiles());
    tiles
        .filter_map(|(played, mark)| (played == letter).then_some(mark))
        .max()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;
    use Mark::*;

    fn face(letter: char, answers: &str, guesses: &str) -> KeyFace {
        KeyFace::of(
            Letter::fold(letter).unwrap(),
            &game(answers, guesses).rows_by_board(),
        )
    }

    #[test]
    fn a_key_has_the_best_mark_of_its_letter() {
        assert_eq!(
            ['t', 'o', 'a', 'z'].map(|letter| face(letter, "termo", "torta").mark),
            [Some(Correct), Some(Present), Some(Absent), None]
        );
    }

    #[test]
    fn a_split_key_counts_only_the_boards_in_play() {
        let [e, r, z] = ['e', 'r', 'z'].map(|letter| face(letter, "termo carta", "termo"));
        assert_eq!((e.parts, e.is_spent), (vec![Absent, Absent], true));
        assert_eq!((r.parts, r.is_spent), (vec![Absent, Correct], false));
        assert_eq!((z.parts, z.is_spent), (vec![], false));
        assert_eq!(e.label, "E, Palavra 1: no lugar certo, Palavra 2: ausente");
    }
}
