//! A finished game, guess by guess, beside the coach's own.

use itertools::Itertools;

use super::Coach;
use super::grade::Grade;
use super::position::Position;
use super::table::{Id, MarkTable};
use crate::word::clue::{Clue, broken_clues};
use crate::word::{Game, LENGTH, Letter, Lexicon, Row, Word};

#[derive(Clone, Debug)]
pub struct Review {
    pub steps: Vec<Step>,
    pub coach_game: Game,
    pub is_won: bool,
    pub is_given_up: bool,
    /// The answers from outside the answer list.
    pub rare_answers: Vec<Word>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub guess: Word,
    pub boards: Vec<BoardStep>,
    pub grade: Grade,
    /// How many guesses could still miss, this one included, with the game won.
    pub spare_tries: usize,
    pub is_hard: bool,
    /// There were clues, and the guess fits some board's, but it is not in the answer list.
    pub is_unlisted_fit: bool,
    /// The coach's guess, unless that was a rare answer, which no player could have known.
    pub advice: Option<Advice>,
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub word: Word,
    /// A board on which it was possible: the one with the fewest words.
    pub possible_on: Option<usize>,
    /// On average it leaves fewer words than the player's guess.
    pub leaves_fewer: bool,
    /// It was likelier to solve a board than the player's guess.
    pub is_likelier: bool,
    /// A letter of it whose colour alone gives away the word of another board.
    pub settling_letter: Option<Letter>,
}

#[derive(Clone, Debug)]
pub struct BoardStep {
    /// `None` on a board that an earlier guess solved.
    pub row: Option<Row>,
    pub before: usize,
    /// The listed words still possible, and the board's answer. On a solved board, only that.
    pub remaining: Vec<Word>,
    /// The board's answer, if it is from outside the list.
    pub rare_answer: Option<Word>,
    /// The share of the possible words for which the guess would have gone worse, with ties as
    /// halves. `None` if it goes alike for all.
    pub luck: Option<f64>,
    /// The clues of earlier rows that the guess goes against.
    pub ignored: Vec<Clue>,
}

impl Step {
    /// Whether it solved a board.
    pub fn is_hit(&self) -> bool {
        self.boards
            .iter()
            .any(|board| board.row.is_some_and(|row| row.is_solved()))
    }
}

impl BoardStep {
    /// Whether the guess could have been the answer, for all that the colours showed.
    pub fn fits(&self) -> bool {
        self.row.is_some() && self.ignored.is_empty()
    }
}

/// Reviews a finished game. It awaits `pause` at intervals so that the page stays responsive.
pub async fn review(game: &Game, lexicon: &Lexicon, pause: impl AsyncFn()) -> Review {
    let list = lexicon.answers();
    let answers = game.puzzle().answers();
    let mut coach = Coach::new(list, &[answers, game.guesses()].concat(), pause).await;

    let mut steps = Vec::new();
    let mut position = Position::start(&coach.table, game);
    while let Some(guess) = game
        .guesses()
        .get(steps.len())
        .and_then(|&word| coach.table.id(word))
    {
        let next = position.after(&coach.table, game);
        let board_step = |board| board_step(&coach.table, game, board, guess, [&position, &next]);
        let boards = (0..answers.len()).map(board_step).collect();
        steps.push(judge(&mut coach, &position, guess, boards).await);
        position = next;
    }

    Review {
        steps,
        coach_game: coach.play(game).await,
        is_won: game.is_won(),
        is_given_up: game.is_given_up(),
        rare_answers: answers
            .iter()
            .copied()
            .filter(|answer| !list.contains(answer))
            .collect(),
    }
}

fn board_step(
    table: &MarkTable,
    game: &Game,
    board: usize,
    guess: Id,
    [before, after]: [&Position; 2],
) -> BoardStep {
    let answer = game.puzzle().answers()[board];
    let rows = game.rows(board);
    let row = rows.get(before.played).copied();

    let listed = table.listed_in(&after.pools[board]);
    let mut remaining: Vec<Word> = listed.iter().map(|&id| table.word(id)).collect();
    if let Err(place) = remaining.binary_search(&answer) {
        remaining.insert(place, answer);
    }

    let pool = &before.pools[board];
    BoardStep {
        row,
        before: pool.len(),
        remaining,
        rare_answer: Some(answer).filter(|answer| !table.list().contains(answer)),
        luck: luck(table, guess, pool, after.pools[board].len()),
        ignored: row.map_or(Vec::new(), |row| {
            broken_clues(&rows[..before.played], row.guess)
        }),
    }
}

async fn judge(
    coach: &mut Coach<impl AsyncFn()>,
    position: &Position,
    guess: Id,
    boards: Vec<BoardStep>,
) -> Step {
    let fits = boards.iter().any(BoardStep::fits);
    let is_unlisted_fit = fits && position.played > 0 && !coach.table.is_listed(guess);

    // Players do not know the answer list, so a guess that fits the clues is judged as if it were
    // listed.
    let mut as_known = position.clone();
    for (board, _) in boards
        .iter()
        .enumerate()
        .filter(|(_, board)| is_unlisted_fit && board.fits())
    {
        as_known.admit(board, guess);
    }
    let comparison = coach.compare(&as_known, Some(guess)).await;
    let table = &coach.table;
    let best = comparison
        .as_ref()
        .map(|it| it.best)
        .filter(|&best| table.is_listed(best));

    let spare_tries = position.tries_left.checked_sub(position.unsolved().count());
    let grade = match (
        spare_tries,
        comparison.map(|it| Grade::of(&it, is_unlisted_fit)),
    ) {
        (None, _) => Grade::TooLate,
        _ if position.is_sure(guess) => Grade::Sure,
        (Some(1..), Some(grade)) => grade,
        _ if !fits => Grade::Hopeless,
        (_, Some(grade @ Grade::Costly(_))) if best.is_some() => grade,
        _ => Grade::FairBet,
    };
    Step {
        guess: table.word(guess),
        boards,
        grade,
        spare_tries: spare_tries.unwrap_or(0),
        is_hard: position.is_hard,
        is_unlisted_fit,
        advice: best.map(|best| advice(table, position, &as_known, best, guess)),
    }
}

fn advice(
    table: &MarkTable,
    position: &Position,
    as_known: &Position,
    best: Id,
    guess: Id,
) -> Advice {
    let pools = &position.pools;
    let possible_on = (0..pools.len()).filter(|&board| pools[board].contains(&best));
    let left = |word| {
        position
            .unsolved()
            .map(|pool| mean_left(table, word, pool))
            .sum::<f64>()
    };
    Advice {
        word: table.word(best),
        possible_on: possible_on.min_by_key(|&board| pools[board].len()),
        // The margin keeps rounding from breaking a tie.
        leaves_fewer: left(best) < left(guess) - 1e-9,
        is_likelier: as_known.chance(best) > as_known.chance(guess) + 1e-6,
        settling_letter: settling_letter(table, as_known, best),
    }
}

fn settling_letter(table: &MarkTable, position: &Position, guess: Id) -> Option<Letter> {
    let word = table.word(guess);
    let settles = |pool: &[Id], place: usize| {
        let mark = |&id| Row::new(word, table.word(id)).marks[place];
        pool.iter()
            .map(mark)
            .tuple_combinations()
            .all(|(one, other)| one != other)
    };
    let mut others = position
        .unsolved()
        .filter(|pool| pool.len() > 1 && !pool.contains(&guess));
    others
        .find_map(|pool| (0..LENGTH).find(|&place| settles(pool, place)))
        .map(|place| word.letter(place))
}

/// The mean number of words left after `guess`. A hit counts as one, as in
/// [`BoardStep::remaining`].
fn mean_left(table: &MarkTable, guess: Id, pool: &[Id]) -> f64 {
    let squares: usize = table
        .groups(guess, pool)
        .iter()
        .map(|group| group.len().pow(2))
        .sum();
    (squares + usize::from(pool.contains(&guess))) as f64 / pool.len() as f64
}

/// Computes [`BoardStep::luck`]. `left` is 0 for a hit, so a hit ranks above leaving one word.
fn luck(table: &MarkTable, guess: Id, pool: &[Id], left: usize) -> Option<f64> {
    let sizes = Vec::from_iter(table.groups(guess, pool).iter().map(Vec::len));
    let worse: usize = sizes.iter().filter(|&&size| size > left).sum();
    let alike: usize = sizes
        .iter()
        .filter(|&&size| size == left)
        .sum::<usize>()
        .max(1);
    (alike < pool.len()).then(|| (worse as f64 + alike as f64 / 2.0) / pool.len() as f64)
}
