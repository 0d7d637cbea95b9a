//! The coach: what a guess is worth, and the best one. `docs/coach.md` explains the scoring.

mod pool;
pub mod remarks;
pub mod review;
#[cfg(test)]
mod tests;

use super::game::Game;
use super::letters::Word;
use super::marks::Row;
use pool::Pool;

/// What solving a board is worth, in bits of information. Chosen with the benchmark.
const SOLVE_BONUS: f32 = 2.0;

/// What a player can know before a guess. The answers are not in it, so the coach cannot peek.
struct Position {
    /// The words still possible on each board; none on a solved one.
    pools: Vec<Pool>,
    /// How many boards each pool stands for. Boards with equal pools are weighed only once.
    weights: Vec<f32>,
    tries_left: usize,
    /// The rows that the guess must agree with, in hard mode.
    binding_rows: Vec<Row>,
}

impl Position {
    /// A rare answer of a challenge joins the list on its board, or nothing would stay possible.
    fn start(game: &Game, list: &[Word]) -> Self {
        let pool = |answer: &Word| {
            let mut words = list.to_vec();
            if let Err(place) = list.binary_search(answer) {
                words.insert(place, *answer);
            }
            Pool::new(words)
        };
        let pools: Vec<_> = game.puzzle().answers().iter().map(pool).collect();
        let (weights, tries_left) = (weights(&pools), game.boards().tries());
        Self { pools, weights, tries_left, binding_rows: Vec::new() }
    }

    /// Takes in the colours of `guess`: one row for each board that was still unsolved.
    fn learn(&mut self, rows: &[Option<Row>], is_hard: bool) {
        for (pool, row) in self.pools.iter_mut().zip(rows) {
            let mut words = pool.words().to_vec();
            words.retain(|&word| row.is_some_and(|row| !row.is_solved() && row.fits(word)));
            *pool = Pool::new(words);
        }
        self.weights = weights(&self.pools);
        self.tries_left -= 1;
        match is_hard {
            true => self.binding_rows.extend(rows[0]),
            false => self.binding_rows.clear(),
        }
    }

    fn unsolved(&self) -> usize {
        self.pools.iter().filter(|pool| !pool.words().is_empty()).count()
    }

    /// How many words a search has to weigh each guess against.
    fn size(&self) -> usize {
        self.pools.iter().map(|pool| pool.words().len()).sum()
    }

    fn is_sure(&self, guess: Word) -> bool {
        self.pools.iter().any(|pool| pool.words() == [guess])
    }

    fn could_be_answer(&self, guess: Word) -> bool {
        self.pools.iter().any(|pool| pool.chance(guess) > 0.0)
    }

    fn worth(&mut self, guess: Word) -> f32 {
        let (mut bits, mut chance) = (0.0, 0.0);
        for (pool, &weight) in self.pools.iter_mut().zip(&self.weights) {
            if weight > 0.0 {
                bits += weight * pool.expected_bits(guess);
                chance += weight * pool.chance(guess);
            }
        }
        // With no try to spare, a guess that does not solve a board loses whatever it reveals.
        if self.tries_left <= self.unsolved() {
            chance * (1.0 + bits / 10_000.0)
        } else {
            bits + SOLVE_BONUS * chance
        }
    }

    /// The legal word of `list` that is worth most, unless none is worth anything.
    fn best(&mut self, list: &[Word]) -> Option<(Word, f32)> {
        // A sure answer takes a try sooner or later, and sooner it also helps the other boards.
        let mut sure = list.to_vec();
        sure.retain(|&word| self.is_sure(word));

        let mut best = None;
        for &guess in if sure.is_empty() { list } else { &sure } {
            if self.binding_rows.iter().all(|row| row.fits(guess)) {
                let worth = self.worth(guess);
                if worth > best.map_or(0.0, |(_, worth)| worth) {
                    best = Some((guess, worth));
                }
            }
        }
        best
    }

    /// What the coach plays: its best word or, with only rare ones left, the first of those.
    fn choice(&mut self, list: &[Word]) -> Option<Word> {
        let best = self.best(list).map(|(word, _)| word);
        best.or_else(|| self.pools.iter().find_map(|pool| pool.words().first().copied()))
    }
}

fn weights(pools: &[Pool]) -> Vec<f32> {
    let mut weights = vec![0.0; pools.len()];
    for pool in pools {
        let first_equal = pools.iter().take_while(|other| other.words() != pool.words()).count();
        weights[first_equal] += 1.0;
    }
    weights
}

/// The row that each board got from the guess at `index`, if it was still unsolved.
fn rows_at(game: &Game, index: usize) -> Vec<Option<Row>> {
    game.rows_by_board().iter().map(|rows| rows.get(index).copied()).collect()
}
