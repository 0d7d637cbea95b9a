//! The end of a game on several boards, played out for the few guesses that the estimate favours.

use std::collections::BTreeMap;

use super::estimate::{Estimator, lowest};
use super::position::Position;
use super::search::{LOSS_PENALTY, Search, TooLong};
use super::table::Id;

const WORK_PER_POSITION: usize = 500;

pub struct Lookahead<'a, P> {
    estimator: &'a Estimator,
    /// Finishes the last board, and keeps the limit on work.
    search: Search<'a, P>,
    known: BTreeMap<Position, f32>,
}

impl<'a, P: AsyncFn()> Lookahead<'a, P> {
    pub fn new(estimator: &'a Estimator, search: Search<'a, P>) -> Self {
        Self {
            estimator,
            search,
            known: BTreeMap::new(),
        }
    }

    /// The best of `candidates` that it finds, and the tries that it leads to on average.
    pub async fn best(
        &mut self,
        position: &Position,
        candidates: &[Id],
    ) -> Result<Option<(Id, f32)>, TooLong> {
        let Search {
            table,
            pace,
            breadth,
            ..
        } = self.search;
        let mut estimates = self
            .estimator
            .tries(table, pace, position, candidates)
            .await;
        let mut best = None;
        for _ in 0..breadth.min(candidates.len()) {
            let next = lowest(&estimates);
            estimates[next] = f32::INFINITY;
            let tries = self.tries_with(candidates[next], position).await?;
            if best.is_none_or(|(_, fewest)| tries < fewest) {
                best = Some((candidates[next], tries));
            }
        }
        Ok(best)
    }

    pub async fn tries_with(&mut self, guess: Id, position: &Position) -> Result<f32, TooLong> {
        let mut tries = 1.0;
        for (outcome, chance) in position.outcomes(self.search.table, guess) {
            tries += chance * Box::pin(self.tries(outcome)).await?;
        }
        Ok(tries)
    }

    async fn tries(&mut self, position: Position) -> Result<f32, TooLong> {
        self.search.count(WORK_PER_POSITION).await?;
        let boards = position.unsolved().count();
        if position.tries_left < boards {
            return Ok((position.tries_left + LOSS_PENALTY) as f32);
        }
        if position.combinations() == 1 {
            return Ok(boards as f32);
        }
        if let Some(pool) = position.only_pool() {
            let total = self
                .search
                .fewest_below(usize::MAX, pool, position.tries_left)
                .await?;
            return Ok(total as f32 / pool.len() as f32);
        }
        if let Some(&known) = self.known.get(&position) {
            return Ok(known);
        }
        let candidates = position.candidates_with(self.search.table, position.pools.concat());
        let tries = self
            .best(&position, &candidates)
            .await?
            .map_or(0.0, |(_, tries)| tries);
        self.known.insert(position, tries);
        Ok(tries)
    }
}
