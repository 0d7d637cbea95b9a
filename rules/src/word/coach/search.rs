//! The fewest tries that find every word of one board's pool, by branch and bound.
//!
//! Totals are sums over the pool, so they are whole numbers and ties are exact. The bound is that
//! n words take at least 2n - 1 tries: the first guess finds at most one of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::pace::{Pace, Work};
use super::table::{COLOURINGS, Id, MarkTable};

/// A word that is never found counts as this many tries past the last. With a penalty of 1, a
/// gamble would tie with a sure win.
pub const LOSS_PENALTY: usize = 2;

/// Guesses are sifted in batches of this size, with a chance to pause after each.
const BATCH: usize = 64;
/// What else takes time, in units of [`Work`].
const WORK_PER_GUESS: usize = 4;
const WORK_PER_GROUPED_WORD: usize = 40;
const WORK_PER_POOL: usize = 400;

#[derive(Clone, Copy)]
pub struct Limits {
    /// How many of the most promising guesses are followed, among the pool's words and outside it.
    pub breadth: usize,
    pub work: Work,
}

impl Limits {
    pub const NONE: Self = Self {
        breadth: usize::MAX,
        work: Work::MAX,
    };

    pub fn is_exact(self) -> bool {
        self.breadth == usize::MAX
    }
}

/// The search needed more work than its limits allow.
#[derive(Debug)]
pub struct TooLong;

#[derive(Clone, Copy)]
pub struct Plan {
    pub guess: Id,
    pub total: usize,
}

pub struct Search<'a, P> {
    pub table: &'a MarkTable,
    pub pace: &'a Pace<P>,
    /// Hard mode allows no listed word but those of the pool.
    is_hard: bool,
    pub breadth: usize,
    deadline: Work,
    /// Every word of the answer list.
    listed: Vec<Id>,
    /// By the tries left and the pool: a total, and whether it is exact or only a lower bound.
    known: BTreeMap<(usize, Vec<Id>), (usize, bool)>,
}

impl<'a, P: AsyncFn()> Search<'a, P> {
    pub fn new(table: &'a MarkTable, pace: &'a Pace<P>, is_hard: bool, limits: Limits) -> Self {
        let deadline = pace.done().saturating_add(limits.work);
        Self {
            table,
            pace,
            is_hard,
            breadth: limits.breadth,
            deadline,
            listed: table.listed().collect(),
            known: BTreeMap::new(),
        }
    }

    /// The best listed guess, if any is of use.
    pub async fn best(&mut self, pool: &[Id], tries: usize) -> Result<Option<Plan>, TooLong> {
        self.best_below(usize::MAX, self.table.listed_in(pool), pool, tries)
            .await
    }

    /// The best plan under `cutoff` that starts with one of `possible` or with a probe: a listed
    /// word that cannot be the answer.
    async fn best_below(
        &mut self,
        mut cutoff: usize,
        possible: &[Id],
        pool: &[Id],
        tries: usize,
    ) -> Result<Option<Plan>, TooLong> {
        let mut best = None;
        for are_probes in [false, true] {
            // The total of a guess that tells every word apart.
            let ideal = 2 * pool.len() - usize::from(!are_probes);
            if cutoff <= ideal || (are_probes && self.is_hard) {
                break;
            }
            let guesses = if are_probes { &self.listed } else { possible };
            for (clashes, guess) in self
                .shortlist(guesses, are_probes, pool, cutoff - ideal)
                .await?
            {
                if ideal + clashes >= cutoff {
                    break;
                }
                let total = self.total_below(cutoff, guess, pool, tries).await?;
                if total < cutoff {
                    (cutoff, best) = (total, Some(Plan { guess, total }));
                }
            }
        }
        Ok(best)
    }

    /// The `guesses` that have fewer clashes than `limit`, fewest first.
    /// A clash is a word that gets the colours of an earlier one, and adds a try at least.
    async fn shortlist(
        &self,
        guesses: &[Id],
        are_probes: bool,
        pool: &[Id],
        limit: usize,
    ) -> Result<Vec<(usize, Id)>, TooLong> {
        // A probe that gives every word the same colours is of no use.
        let limit = limit.min(pool.len() - usize::from(are_probes));
        let mut sieve = Sieve {
            table: self.table,
            pool,
            last_guess: [Id::MAX; COLOURINGS],
            limit,
        };
        let mut shortlist = Vec::new();
        for batch in guesses.chunks(BATCH) {
            self.count(sieve.sift(batch, &mut shortlist)).await?;
        }
        self.count(shortlist.len() * WORK_PER_GROUPED_WORD).await?;
        shortlist.retain(|(_, guess)| !are_probes || pool.binary_search(guess).is_err());
        shortlist.sort_unstable();
        shortlist.truncate(self.breadth);
        Ok(shortlist)
    }

    /// The total if `guess` is played now and the best guesses after it. One that is not under
    /// `cutoff` may be understated, down to `cutoff`.
    pub async fn total_below(
        &mut self,
        cutoff: usize,
        guess: Id,
        pool: &[Id],
        tries: usize,
    ) -> Result<usize, TooLong> {
        self.count(WORK_PER_POOL + pool.len() * WORK_PER_GROUPED_WORD)
            .await?;
        let mut groups = self.table.groups(guess, pool);
        let tries = tries.saturating_sub(1);
        let floor = |group: &Vec<Id>| floor(group.len(), tries);
        let mut total = pool.len() + groups.iter().map(floor).sum::<usize>();

        groups.retain(|group| !is_trivial(group.len(), tries));
        // Large groups are the furthest from their floors, so they reach the cutoff soonest.
        groups.sort_unstable_by_key(|group| (Reverse(group.len()), group[0]));

        // First test whether each group reaches its floor. That is cheap, because it tries no
        // probes.
        let mut unsettled = Vec::new();
        for group in groups {
            let floor = floor(&group);
            if total < cutoff {
                let least = self.fewest_below(floor + 1, &group, tries).await?;
                total += least - floor;
                unsettled.extend((least > floor).then_some((group, least)));
            }
        }
        for (group, least) in unsettled {
            if total < cutoff {
                let others = total - least;
                total = others + self.fewest_below(cutoff - others, &group, tries).await?;
            }
        }
        Ok(total)
    }

    /// The best total for `pool`, with the same use of `cutoff`.
    pub async fn fewest_below(
        &mut self,
        cutoff: usize,
        pool: &[Id],
        tries: usize,
    ) -> Result<usize, TooLong> {
        if is_trivial(pool.len(), tries) {
            return Ok(floor(pool.len(), tries));
        }
        self.count(WORK_PER_POOL).await?;
        let key = (tries, pool.to_vec());
        if let Some(&(total, is_exact)) = self.known.get(&key)
            && (is_exact || total >= cutoff)
        {
            return Ok(total);
        }
        let best = Box::pin(self.best_below(cutoff, pool, pool, tries)).await?;
        let total = best.map_or(cutoff, |plan| plan.total);
        self.known.insert(key, (total, best.is_some()));
        Ok(total)
    }

    pub async fn count(&self, work: usize) -> Result<(), TooLong> {
        self.pace.count(work).await;
        if self.pace.done() > self.deadline {
            Err(TooLong)
        } else {
            Ok(())
        }
    }
}

/// Whether guessing the words one by one reaches the floor.
fn is_trivial(words: usize, tries: usize) -> bool {
    words <= 2 || tries <= 1
}

/// A lower bound on the total tries for a pool of that many `words`.
fn floor(words: usize, tries: usize) -> usize {
    match tries {
        0 => words * LOSS_PENALTY,
        1 => words + (words - 1) * LOSS_PENALTY,
        _ => 2 * words - 1,
    }
}

/// Counts clashes, which is where a search spends its time.
struct Sieve<'a> {
    table: &'a MarkTable,
    pool: &'a [Id],
    /// The last guess that gave each colouring. It spares clearing a set for every guess.
    last_guess: [Id; COLOURINGS],
    limit: usize,
}

impl Sieve<'_> {
    /// Returns the work done.
    fn sift(&mut self, guesses: &[Id], kept: &mut Vec<(usize, Id)>) -> usize {
        let mut work = 0;
        let mut at = 0;
        while at < guesses.len() {
            let guess = guesses[at];
            let mut clashes = 0;
            let mut seen = 0;
            while seen < self.pool.len() && clashes < self.limit {
                let colours = self.table.colours(guess, self.pool[seen]);
                let last_guess = &mut self.last_guess[colours as usize];
                clashes += (*last_guess == guess) as usize;
                *last_guess = guess;
                seen += 1;
            }
            if clashes < self.limit {
                kept.push((clashes, guess));
            }
            work += seen + WORK_PER_GUESS;
            at += 1;
        }
        work
    }
}
