//! The coach's sums done the slow way: every guess against every answer, with none of its code.

use std::collections::{BTreeMap, BTreeSet};

use crate::word::letters::Word;
use crate::word::marks::Row;

/// The words possible on each unsolved board.
pub type Pools = Vec<Vec<Word>>;

/// For each word of `pool` as the answer, how many words `guess` leaves. Sorted.
pub fn counts_left(pool: &[Word], guess: Word) -> Vec<usize> {
    let groups = groups(pool, guess).into_iter();
    let mut counts: Vec<_> = groups
        .flat_map(|group| vec![group.len(); group.len()])
        .collect();
    counts.sort();
    counts
}

fn groups(pool: &[Word], guess: Word) -> Vec<Vec<Word>> {
    let mut groups: BTreeMap<_, Vec<Word>> = BTreeMap::new();
    pool.iter().for_each(|&word| {
        groups
            .entry(Row::new(guess, word).marks)
            .or_default()
            .push(word)
    });
    groups.into_values().collect()
}

/// Each way that the boards may stand after `guess`, with its chance.
fn outcomes(pools: &Pools, guess: Word) -> BTreeMap<Pools, f64> {
    let mut outcomes = BTreeMap::from([(Pools::new(), 1.0)]);
    for pool in pools {
        let earlier = std::mem::take(&mut outcomes);
        for group in groups(pool, guess) {
            for (boards, chance) in &earlier {
                let mut boards = boards.clone();
                boards.extend((group != [guess]).then(|| group.clone()));
                *outcomes.entry(boards).or_default() +=
                    chance * group.len() as f64 / pool.len() as f64;
            }
        }
    }
    outcomes
}

/// The chance of a win that starts with `guess`, when every guess must solve a board.
pub fn chance_to_win(pools: &Pools, guess: Word) -> f64 {
    let hits = outcomes(pools, guess)
        .into_iter()
        .filter(|(next, _)| next.len() < pools.len());
    hits.map(|(next, chance)| {
        let later = next
            .concat()
            .into_iter()
            .map(|guess| chance_to_win(&next, guess));
        chance * later.reduce(f64::max).unwrap_or(1.0)
    })
    .sum()
}

pub struct Solver<'a> {
    list: &'a [Word],
    known: BTreeMap<(Pools, usize, bool), f64>,
}

impl<'a> Solver<'a> {
    pub fn new(list: &'a [Word]) -> Self {
        Self {
            list,
            known: BTreeMap::new(),
        }
    }

    /// The tries that `guess` is expected to lose against the best listed word.
    pub fn cost(&mut self, pools: &Pools, guess: Word, tries: usize, is_hard: bool) -> f64 {
        let legal = self
            .list
            .iter()
            .filter(|word| !is_hard || pools[0].contains(word));
        let best = self.best_of(legal.copied().collect(), pools, tries, is_hard);
        self.best_of(vec![guess], pools, tries, is_hard) - best
    }

    fn best_of(&mut self, guesses: Vec<Word>, pools: &Pools, tries: usize, is_hard: bool) -> f64 {
        let mut splits = BTreeSet::new();
        let mut best = f64::INFINITY;
        for guess in guesses {
            let mut split: Vec<_> = pools.iter().map(|pool| groups(pool, guess)).collect();
            split.iter_mut().for_each(|groups| groups.sort());
            let hit = pools
                .iter()
                .any(|pool| pool.contains(&guess))
                .then_some(guess);
            if splits.insert((split, hit)) {
                let outcomes = outcomes(pools, guess).into_iter();
                let later =
                    outcomes.map(|(next, chance)| chance * self.fewest(next, tries - 1, is_hard));
                best = best.min(1.0 + later.sum::<f64>());
            }
        }
        best
    }

    fn fewest(&mut self, pools: Pools, tries: usize, is_hard: bool) -> f64 {
        match (&pools[..], tries) {
            ([], _) => return 0.0,
            (_, 0) => return 2.0,
            ([pool], _) if pool.len() == 1 => return 1.0,
            _ => {}
        }
        let key = (pools, tries, is_hard);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let probes = if is_hard { &[] } else { self.list };
        let fewest = self.best_of([probes, &key.0.concat()].concat(), &key.0, tries, is_hard);
        self.known.insert(key, fewest);
        fewest
    }
}
