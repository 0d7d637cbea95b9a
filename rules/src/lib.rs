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

// What both games build on.
pub mod day;
pub mod duel;
pub mod link;
pub mod score;
pub mod shelf;
pub mod streak;
pub mod text;

// The games, which never name each other.
pub mod number;
pub mod word;

// What knows of both.
pub mod brought;
pub mod export;
pub mod imported;
pub mod keeping;
pub mod mode;
pub mod page;
pub mod panel;
pub mod played;
pub mod settings;
pub mod stats;
pub mod today;

#[cfg(test)]
mod arbitrary;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
