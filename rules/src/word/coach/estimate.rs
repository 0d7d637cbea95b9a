//! The tries that a guess leads to, judged only by the sizes of the groups that it leaves. This
//! stands in for a search on large pools and on several boards.

use itertools::Itertools;

use super::pace::Pace;
use super::position::Position;
use super::table::{COLOURINGS, Id, MarkTable};

/// How much of its misses each board adds to the game's, by the number of boards in doubt. One
/// guess serves them all: four boards take about 2.8 misses, where one takes 2.3.
const SHARE_OF_MISSES: [f32; 4] = [1.0, 0.58, 0.40, 0.31];
/// With no try to spare a miss loses the game, so what a guess reveals only breaks ties.
const TIE_BREAK: f32 = 0.001;
/// In a pool this large, a word from outside the list changes nothing worth a second pass.
const LARGE_POOL: usize = 100;
/// Sums are in fixed point, so that equal splits tie exactly.
const SCALE: f32 = 65_536.0;
const BATCH: usize = 32;
/// The fixed work of estimating one guess. Each word in the pool adds 1.5 units to it.
const WORK_PER_GUESS: usize = 4;

/// The wrong guesses to expect before finding one of `words` words. Fitted to exact searches.
fn misses(words: usize) -> f32 {
    let words = words.max(1) as f32;
    0.7 * (1.0 - 1.0 / words) + 0.15 * words.log2()
}

/// The place of the first of the lowest `estimates`.
pub fn lowest(estimates: &[f32]) -> usize {
    estimates
        .iter()
        .position_min_by(|a, b| a.total_cmp(b))
        .unwrap_or(0)
}

pub struct Estimator {
    /// How much a group's misses, summed over its words, grow from each size to the next.
    growth: Vec<u32>,
}

impl Estimator {
    pub fn new(table: &MarkTable) -> Self {
        let total = |words: usize| (words as f32 * misses(words) * SCALE) as u32;
        Self {
            growth: (0..table.len())
                .map(|size| total(size + 1) - total(size))
                .collect(),
        }
    }

    /// For each of `guesses`, the tries that the game is expected to take from here.
    pub async fn tries(
        &self,
        table: &MarkTable,
        pace: &Pace<impl AsyncFn()>,
        position: &Position,
        guesses: &[Id],
    ) -> Vec<f32> {
        let boards = position.unsolved().count();
        let (sure, open): (Vec<_>, Vec<_>) = position.unsolved().partition(|pool| pool.len() == 1);
        let share = if position.has_try_to_spare() {
            SHARE_OF_MISSES[open.len().saturating_sub(1)]
        } else {
            TIE_BREAK
        };
        let weighed = |pool| match <[Id]>::len(pool) {
            ..LARGE_POOL => pool,
            _ => table.listed_in(pool),
        };
        let pools: Vec<&[Id]> = open.into_iter().map(weighed).collect();

        let mut hits = vec![0.0; table.len()];
        for pool in position.unsolved() {
            pool.iter()
                .for_each(|&word| hits[word] += 1.0 / pool.len() as f32);
        }
        let mut tries: Vec<f32> = guesses
            .iter()
            .map(|&guess| (boards + 1) as f32 - hits[guess])
            .collect();

        for (board, pool) in pools.iter().enumerate() {
            // Boards with equal pools are weighed together.
            if pools[..board].contains(pool) {
                continue;
            }
            let copies = pools.iter().filter(|other| *other == pool).count();
            let weight = share * copies as f32 / pool.len() as f32 / SCALE;
            // The sure answers will be played anyway, so what they reveal is no merit of a guess.
            let mut parts = vec![pool.to_vec()];
            for sure in &sure {
                parts = parts
                    .iter()
                    .flat_map(|part| table.groups(sure[0], part))
                    .collect();
            }
            for part in &parts {
                for (guesses, tries) in guesses.chunks(BATCH).zip(tries.chunks_mut(BATCH)) {
                    self.add_misses(table, part, weight, guesses, tries);
                    pace.count(guesses.len() * (part.len() * 3 / 2 + WORK_PER_GUESS))
                        .await;
                }
            }
        }
        tries
    }

    /// Adds to each guess's `tries` the misses that it leaves, summed over `pool`, times `weight`.
    fn add_misses(
        &self,
        table: &MarkTable,
        pool: &[Id],
        weight: f32,
        guesses: &[Id],
        tries: &mut [f32],
    ) {
        let growth = &self.growth[..];
        // Each guess's counts start from a base above all earlier counts, so the array never needs
        // clearing.
        let mut counts = [0; COLOURINGS];
        let mut at = 0;
        while at < guesses.len() {
            let guess = guesses[at];
            let base = at * pool.len();
            let mut total = 0;
            let mut seen = 0;
            while seen < pool.len() {
                let count = &mut counts[table.colours(guess, pool[seen]) as usize];
                let size = usize::saturating_sub(*count, base);
                total += growth[size];
                *count = base + size + 1;
                seen += 1;
            }
            tries[at] += weight * total as f32;
            at += 1;
        }
    }
}
