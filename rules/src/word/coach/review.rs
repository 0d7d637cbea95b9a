//! A finished game, guess by guess, beside the coach's own.

use super::{Pool, Position, SOLVE_BONUS, rows_at};
use crate::word::clue::{Clue, broken_clues};
use crate::word::game::Game;
use crate::word::letters::Word;
use crate::word::marks::Row;

/// A search among more words than this is followed by a pause, to let the page breathe.
const LONG_SEARCH: usize = 600;

#[derive(Clone, Debug)]
pub struct Review {
    pub steps: Vec<Step>,
    pub coach_game: Game,
    /// An answer is outside the list that the coach knows.
    pub has_rare_answer: bool,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub guess: Word,
    pub boards: Vec<BoardStep>,
    /// From 0 to 100: the guess's worth against the best one's.
    pub skill: usize,
    pub luck: Luck,
    /// `None` where only a rare word could help.
    pub advice: Option<Advice>,
    /// There were no more tries than unsolved boards.
    pub had_to_hit: bool,
    /// The guess agreed with the clues, but is not a word that the game draws.
    pub is_unlisted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub word: Word,
    pub could_be_answer: bool,
    pub is_sure: bool,
}

#[derive(Clone, Debug)]
pub struct BoardStep {
    /// `None` on a board that an earlier guess solved.
    pub row: Option<Row>,
    pub before: usize,
    /// On a solved board, its answer.
    pub remaining: Vec<Word>,
    /// The median of what such a guess leaves.
    pub typical: usize,
    /// With several boards, clues count as ignored only if the guess fits none of them.
    pub ignored: Vec<Clue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Luck {
    VeryBad,
    Bad,
    Even,
    Good,
    VeryGood,
}

impl Luck {
    fn from_bits(surprise: f32) -> Self {
        match surprise {
            ..-1.5 => Self::VeryBad,
            ..-0.6 => Self::Bad,
            ..0.6 => Self::Even,
            ..1.5 => Self::Good,
            _ => Self::VeryGood,
        }
    }
}

/// What a guess promises on one board.
struct Forecast {
    before: usize,
    bits: f32,
    chance: f32,
    typical: usize,
}

impl Forecast {
    fn new(pool: &mut Pool, guess: Word) -> Self {
        Self {
            before: pool.words().len(),
            bits: pool.expected_bits(guess),
            chance: pool.chance(guess),
            typical: pool.typical_remainder(guess),
        }
    }
}

pub async fn review(game: &Game, list: &[Word], pause: impl AsyncFn()) -> Review {
    let mut steps = Vec::new();
    let mut position = Position::start(game, list);
    for index in 0..game.guesses().len() {
        if position.size() > LONG_SEARCH {
            pause().await;
        }
        steps.push(judge(game, index, &mut position, list));
    }

    pause().await;
    let opening = steps.first().and_then(|step| step.advice).map(|advice| advice.word);
    let is_rare = |answer: &Word| list.binary_search(answer).is_err();
    Review {
        steps,
        coach_game: coach_game(game, list, opening),
        has_rare_answer: game.puzzle().answers().iter().any(is_rare),
    }
}

/// Judges the guess at `index`, and moves `position` past it.
fn judge(game: &Game, index: usize, position: &mut Position, list: &[Word]) -> Step {
    let guess = game.guesses()[index];
    let (worth, best) = (position.worth(guess), position.best(list));
    let share_of_best = match best {
        _ if position.is_sure(guess) => 1.0,
        Some((_, best)) => (worth / best).min(1.0),
        None => f32::from(worth > 0.0),
    };
    let advice = best.map(|(word, _)| Advice {
        word,
        could_be_answer: position.could_be_answer(word),
        is_sure: position.is_sure(word),
    });
    let could_be_answer = position.could_be_answer(guess);
    let unsolved = position.unsolved();
    let had_to_hit = position.tries_left <= unsolved;
    let forecasts: Vec<_> =
        position.pools.iter_mut().map(|pool| Forecast::new(pool, guess)).collect();

    let rows = rows_at(game, index);
    position.learn(&rows, index + 1 < game.hard_tries());

    let mut surprise = 0.0;
    let mut boards = Vec::new();
    let mut fits_a_board = false;
    let (mut fell_short, mut did_better) = (false, false);
    for (board, Forecast { before, bits, chance, typical }) in forecasts.into_iter().enumerate() {
        let mut remaining = position.pools[board].words().to_vec();
        if remaining.is_empty() {
            remaining.push(game.puzzle().answers()[board]);
        }
        let mut ignored = Vec::new();
        if let Some(row) = rows[board] {
            surprise += (before as f32 / remaining.len() as f32).log2() - bits;
            surprise += SOLVE_BONUS * (f32::from(row.is_solved()) - chance);
            fell_short |= remaining.len() > typical || (chance >= 0.5 && !row.is_solved());
            did_better |= remaining.len() < typical || row.is_solved();
            ignored = broken_clues(&game.rows(board)[..index], guess);
            fits_a_board |= ignored.is_empty();
        }
        boards.push(BoardStep { row: rows[board], before, remaining, typical, ignored });
    }
    if fits_a_board {
        boards.iter_mut().for_each(|board| board.ignored.clear());
    }

    // Surprises on separate boards add up like any noise: by the square root of their number.
    let surprise = surprise / (unsolved as f32).sqrt();
    // The usual outcome is no luck of either kind, however far the mean is from it.
    let is_unusual = if surprise < 0.0 { fell_short } else { did_better };
    let luck = if is_unusual { Luck::from_bits(surprise) } else { Luck::Even };
    Step {
        guess,
        boards,
        skill: (100.0 * share_of_best + 0.5) as usize,
        luck,
        advice,
        had_to_hit,
        is_unlisted: fits_a_board && !could_be_answer,
    }
}

/// The coach plays the puzzle of `played`. A known `opening` spares it the longest search.
pub(super) fn coach_game(played: &Game, list: &[Word], mut opening: Option<Word>) -> Game {
    let mut game =
        Game::new(played.puzzle().clone(), played.began()).with_hard_mode(played.is_hard());
    let mut position = Position::start(played, list);
    while !game.is_over()
        && let Some(guess) = opening.take().or_else(|| position.choice(list))
        && game.play(guess, played.played_at()).is_ok()
    {
        position.learn(&rows_at(&game, game.guesses().len() - 1), game.is_hard());
    }
    game
}
