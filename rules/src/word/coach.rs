//! The coach: the best guess, and what another costs against it. `docs/coach.md` has the method.

mod claim;
mod estimate;
mod grade;
mod highlights;
mod lookahead;
mod opener;
mod pace;
mod position;
mod remarks;
mod review;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use claim::turning_point;
pub use highlights::figures;
pub use opener::{find_opener, fingerprint};
pub use remarks::{coach_game, details, figure_notes, grade, highlight, legend, verdict};
pub use review::{BoardStep, Review, Step, review};

use std::collections::BTreeMap;

use super::{Game, Word};
use crate::saved_game::SavedGame;
use estimate::{Estimator, lowest};
use lookahead::Lookahead;
use pace::Pace;
use position::Position;
use search::{Limits, Search};
use table::{Id, MarkTable};

/// The searches to try on one board, most exact first, each with the largest pool (set of possible
/// answers) that it accepts. The exact search has just enough work for any position after the
/// opener.
const SEARCHES: [(usize, Limits); 2] = [
    (
        150,
        Limits {
            breadth: usize::MAX,
            work: 4_000_000,
        },
    ),
    (
        500,
        Limits {
            breadth: 3,
            work: 4_000_000,
        },
    ),
];

/// For several boards, with the most combinations of answers that it is worth starting on.
const LOOKAHEAD: (usize, Limits) = (
    300,
    Limits {
        breadth: 3,
        work: 700_000,
    },
);

/// How a guess compares with the coach's choice.
struct Comparison {
    best: Id,
    /// How many more tries the guess is expected to take. Negative if it beats the coach's.
    tries_lost: f32,
    is_exact: bool,
}

struct Coach<P> {
    table: MarkTable,
    estimator: Estimator,
    pace: Pace<P>,
    /// The coach's own game often passes through positions that it has just judged.
    choices: BTreeMap<Position, Id>,
}

impl<P: AsyncFn()> Coach<P> {
    /// `others` are the words from outside `list` that it will meet.
    async fn new(list: &[Word], others: &[Word], pause: P) -> Self {
        let pace = Pace::new(pause);
        let table = MarkTable::new(list, others, &pace).await;
        Self {
            estimator: Estimator::new(&table),
            table,
            pace,
            choices: BTreeMap::new(),
        }
    }

    /// Plays the puzzle of `played` from the start, in the same mode.
    async fn play(&mut self, played: &Game) -> Game {
        let mut game = played.untouched().with_hard_mode(played.is_hard());
        let mut position = Position::start(&self.table, &game);
        while !game.is_over()
            && let Some(guess) = self.choose(&position).await
            && game
                .play(self.table.word(guess), played.score().played_at)
                .is_ok()
        {
            position = position.after(&self.table, &game);
        }
        game
    }

    /// `None` once every board is solved.
    async fn choose(&mut self, position: &Position) -> Option<Id> {
        match self.choices.get(position) {
            Some(&known) => Some(known),
            None => Some(self.compare(position, None).await?.best),
        }
    }

    /// Uses the most exact method that is quick enough. With no `guess`, only finds the best one.
    async fn compare(&mut self, position: &Position, guess: Option<Id>) -> Option<Comparison> {
        if let Some(opener) = opener::known(&self.table, position) {
            let is_exact = guess == Some(opener) && opener::is_proven(&self.table, position);
            return Some(Comparison {
                is_exact,
                ..self.estimate(position, &[opener], guess).await?
            });
        }
        let searched = match position.only_pool() {
            Some(pool) => self.search(position, pool, guess).await,
            None => self.look_ahead(position, guess).await,
        };
        let comparison = match searched {
            Some(searched) => searched,
            None => {
                self.estimate(position, &position.candidates(&self.table), guess)
                    .await?
            }
        };
        self.choices
            .entry(position.clone())
            .or_insert(comparison.best);
        Some(comparison)
    }

    async fn search(
        &mut self,
        position: &Position,
        pool: &[Id],
        guess: Option<Id>,
    ) -> Option<Comparison> {
        if !position.has_try_to_spare() || self.table.listed_in(pool).is_empty() {
            return None;
        }
        for (largest_pool, limits) in SEARCHES {
            if pool.len() > largest_pool {
                continue;
            }
            let mut search = Search::new(&self.table, &self.pace, position.is_hard, limits);
            let Ok(Some(best)) = search.best(pool, position.tries_left).await else {
                continue;
            };
            self.choices.entry(position.clone()).or_insert(best.guess);

            let total = match guess {
                Some(guess) => {
                    search
                        .total_below(usize::MAX, guess, pool, position.tries_left)
                        .await
                }
                None => Ok(best.total),
            };
            if let Ok(total) = total {
                let tries_lost = (total as f32 - best.total as f32) / pool.len() as f32;
                return Some(Comparison {
                    best: best.guess,
                    tries_lost,
                    is_exact: limits.is_exact(),
                });
            }
        }
        None
    }

    async fn look_ahead(&mut self, position: &Position, guess: Option<Id>) -> Option<Comparison> {
        let (most_combinations, limits) = LOOKAHEAD;
        if position.combinations() > most_combinations {
            return None;
        }
        let search = Search::new(&self.table, &self.pace, false, limits);
        let mut lookahead = Lookahead::new(&self.estimator, search);
        let (best, fewest) = lookahead
            .best(position, &position.candidates(&self.table))
            .await
            .ok()??;
        self.choices.entry(position.clone()).or_insert(best);

        let tries = match guess {
            Some(guess) => lookahead.tries_with(guess, position).await.ok()?,
            None => fewest,
        };
        Some(Comparison {
            best,
            tries_lost: tries - fewest,
            is_exact: false,
        })
    }

    async fn estimate(
        &self,
        position: &Position,
        candidates: &[Id],
        guess: Option<Id>,
    ) -> Option<Comparison> {
        let guesses = [candidates, guess.as_slice()].concat();
        let tries = self
            .estimator
            .tries(&self.table, &self.pace, position, &guesses)
            .await;
        let (of_candidates, of_guess) = tries.split_at(candidates.len());
        let best = lowest(of_candidates);
        let (&word, &fewest) = candidates.get(best).zip(of_candidates.get(best))?;
        let excess = of_guess.first().map_or(0.0, |tries| tries - fewest);
        // At worst a guess tells nothing, which wastes one try unless it hits.
        let tries_lost = excess.min(1.0 - guess.map_or(0.0, |guess| position.chance(guess)));
        Some(Comparison {
            best: word,
            tries_lost,
            is_exact: false,
        })
    }
}
