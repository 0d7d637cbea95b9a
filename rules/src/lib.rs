//! What Palpite's games decide, say and store, as plain functions. The clock, randomness and
//! storage come in as arguments.
//!
//! ```
//! use rules::word::letters::Word;
//! use rules::word::marks::{Mark::*, Row};
//!
//! let [guess, answer] = ["arara", "carta"].map(|text| Word::from_chars(text.chars()).unwrap());
//! assert_eq!(Row::new(guess, answer).marks, [Present, Present, Absent, Absent, Correct]);
//! ```

// The games, which never name each other.
pub mod number;
pub mod word;

// What surrounds them, by subject.
pub mod calendar;
pub mod links;
pub mod page;
pub mod records;
pub mod share;
pub mod stats;
pub mod turma;

pub mod any_game;
pub mod mode;
pub mod text;

#[cfg(test)]
mod arbitrary;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
