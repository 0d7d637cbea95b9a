//! What the coach knows before a guess.

use itertools::Itertools;

use super::table::{Id, MarkTable};
use crate::word::{Game, Word};

/// Against a pool larger than this, a word that repeats a letter is not worth weighing.
const WIDE_OPEN: usize = 500;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub played: usize,
    pub tries_left: usize,
    pub is_hard: bool,
    /// The words still possible on each board, sorted. A solved board has none.
    pub pools: Vec<Vec<Id>>,
}

impl Position {
    /// An answer outside the list is added to its own board's pool. Otherwise that pool would run
    /// empty.
    pub fn start(table: &MarkTable, game: &Game) -> Self {
        let pool = |&answer| {
            let rare = table.id(answer).filter(|&id| !table.is_listed(id));
            table.listed().chain(rare).collect()
        };
        Self {
            played: 0,
            tries_left: game.boards().tries(),
            is_hard: game.hard_tries() > 0,
            pools: game.puzzle().answers().iter().map(pool).collect(),
        }
    }

    /// The position after the next guess of `game`.
    pub fn after(&self, table: &MarkTable, game: &Game) -> Self {
        let guess = game
            .guesses()
            .get(self.played)
            .and_then(|&guess| table.id(guess));
        let narrow = |(pool, &answer): (&Vec<Id>, _)| {
            let mut pool = pool.clone();
            if let (Some(guess), Some(answer)) = (guess, table.id(answer)) {
                let shown = table.colours(guess, answer);
                pool.retain(|&word| word != guess && table.colours(guess, word) == shown);
            }
            pool
        };
        Self {
            played: self.played + 1,
            tries_left: self.tries_left.saturating_sub(1),
            is_hard: game.hard_tries() > self.played + 1,
            pools: self
                .pools
                .iter()
                .zip(game.puzzle().answers())
                .map(narrow)
                .collect(),
        }
    }

    /// Each position that `guess` may lead to, with its chance.
    pub fn outcomes(&self, table: &MarkTable, guess: Id) -> Vec<(Self, f32)> {
        let split = |pool: &[Id]| {
            let mut groups = table.groups(guess, pool);
            groups.extend(pool.contains(&guess).then(Vec::new));
            groups
        };
        let outcome = |pools: Vec<Vec<Id>>| {
            let groups = pools.iter().zip(self.unsolved());
            let chance = groups.fold(1.0, |chance, (group, pool)| {
                chance * group.len().max(1) as f32 / pool.len() as f32
            });
            let next = Self {
                played: self.played + 1,
                tries_left: self.tries_left.saturating_sub(1),
                pools,
                ..*self
            };
            (next, chance)
        };
        self.unsolved()
            .map(split)
            .multi_cartesian_product()
            .map(outcome)
            .collect()
    }

    /// Makes `word` possible on `board`.
    pub fn admit(&mut self, board: usize, word: Id) {
        let pool = &mut self.pools[board];
        if let Err(place) = pool.binary_search(&word) {
            pool.insert(place, word);
        }
    }

    pub fn unsolved(&self) -> impl Iterator<Item = &[Id]> {
        self.pools
            .iter()
            .map(Vec::as_slice)
            .filter(|pool| !pool.is_empty())
    }

    /// The pool of the one unsolved board, if there is just one.
    pub fn only_pool(&self) -> Option<&[Id]> {
        self.unsolved().exactly_one().ok()
    }

    /// In how many ways the answers may still be.
    pub fn combinations(&self) -> usize {
        self.unsolved()
            .fold(1, |product, pool| product.saturating_mul(pool.len()))
    }

    pub fn has_try_to_spare(&self) -> bool {
        self.tries_left > self.unsolved().count()
    }

    /// How many boards `guess` is expected to solve.
    pub fn chance(&self, guess: Id) -> f32 {
        let holding = self.unsolved().filter(|pool| pool.contains(&guess));
        holding.map(|pool| 1.0 / pool.len() as f32).sum()
    }

    pub fn is_sure(&self, guess: Id) -> bool {
        self.unsolved().any(|pool| pool == [guess])
    }

    /// The words that the coach chooses from. It plays a rare one only when no other is possible.
    pub fn candidates(&self, table: &MarkTable) -> Vec<Id> {
        let listed: Vec<Id> = self
            .unsolved()
            .flat_map(|pool| table.listed_in(pool))
            .copied()
            .collect();
        if listed.is_empty() {
            self.pools.concat()
        } else {
            self.candidates_with(table, listed)
        }
    }

    /// The guesses worth weighing, out of the list and the `possible` answers.
    pub fn candidates_with(&self, table: &MarkTable, mut possible: Vec<Id>) -> Vec<Id> {
        // A sure answer takes a try sooner or later, and sooner it also helps the other boards.
        if let Some(&sure) = possible.iter().find(|&&word| self.is_sure(word)) {
            return vec![sure];
        }
        if !self.is_hard && self.has_try_to_spare() {
            possible.retain(|&word| !table.is_listed(word));
            let is_wide_open = self.unsolved().any(|pool| pool.len() > WIDE_OPEN);
            possible.extend(
                table
                    .listed()
                    .filter(|&id| !is_wide_open || !has_repeat(table.word(id))),
            );
        }
        possible
    }
}

fn has_repeat(word: Word) -> bool {
    word.letters()
        .into_iter()
        .any(|letter| word.count(letter) > 1)
}
