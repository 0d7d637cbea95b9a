//! A game in a few coloured squares.

use crate::AnyGame;
use crate::number::Round;
use crate::word::{Boards, Game, Mark, Row};

/// A guess at most this far from the number was near.
const NEAR_NUMBER: u16 = 10;
/// A guess that lights this many letters of one word was near.
const NEAR_LETTERS: usize = 3;
/// A chat's bubble holds this many squares. A longer line breaks after [`BREAK`].
const WIDEST: usize = 12;
const BREAK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Square {
    Far,
    Near,
    Hit,
    /// The game was lost here.
    Out,
}

/// The rows of one word's grid. Any other game gets a square for each try.
pub fn of(game: &AnyGame) -> Vec<Vec<Square>> {
    let mut squares = match game {
        AnyGame::Word(game) if game.boards() == Boards::One && !game.guesses().is_empty() => {
            return game
                .rows(0)
                .iter()
                .map(|row| row.marks.map(of_mark).into())
                .collect();
        }
        AnyGame::Word(game) => of_boards(game),
        AnyGame::Number(round) => of_round(round),
    };
    let score = game.score();
    if !score.is_won() {
        match game {
            _ if Some(score.tries) != score.limit => {}
            // A round's squares are sorted, so drop the farthest miss to make room for
            // `Square::Out`.
            AnyGame::Number(_) => _ = squares.remove(0),
            AnyGame::Word(_) => _ = squares.pop_if(|last| *last != Square::Hit),
        }
        squares.push(Square::Out);
    }
    // Of a very long round, two lines are enough.
    let squares = &squares[squares.len().saturating_sub(2 * BREAK)..];
    squares
        .chunks(if squares.len() > WIDEST {
            BREAK
        } else {
            WIDEST
        })
        .map(Vec::from)
        .collect()
}

fn of_mark(mark: Mark) -> Square {
    match mark {
        Mark::Absent => Square::Far,
        Mark::Present => Square::Near,
        Mark::Correct => Square::Hit,
    }
}

fn of_boards(game: &Game) -> Vec<Square> {
    let of_row = |row: &Row| match row
        .marks
        .iter()
        .filter(|&&mark| mark != Mark::Absent)
        .count()
    {
        _ if row.is_solved() => Square::Hit,
        NEAR_LETTERS.. => Square::Near,
        _ => Square::Far,
    };
    let boards = game.rows_by_board();
    let best = |index| {
        boards
            .iter()
            .filter_map(|rows| rows.get(index))
            .map(of_row)
            .max()
    };
    (0..game.guesses().len()).filter_map(best).collect()
}

/// Sorts the squares from far to near. In playing order, they would reveal the number to a friend
/// who guesses by bisection.
fn of_round(round: &Round) -> Vec<Square> {
    let of_try = |guess: &u16| match guess.abs_diff(round.secret().number()) {
        0 => Square::Hit,
        1..=NEAR_NUMBER => Square::Near,
        _ => Square::Far,
    };
    let mut squares = Vec::from_iter(round.tries().iter().map(of_try));
    squares.sort();
    squares
}
