//! What Palpite's games decide, say and store, as plain functions. The clock, randomness and
//! storage come in as arguments.
//!
//! ```
//! use rules::word::{Mark::*, Row, Word};
//!
//! let [guess, answer] = ["arara", "carta"].map(|text| Word::from_chars(text.chars()).unwrap());
//! assert_eq!(Row::new(guess, answer).marks, [Present, Present, Absent, Absent, Correct]);
//! ```
//!
//! A module may use only those of the paragraphs above its own. A test checks that.

mod browser_kind;
mod calendar;
mod codes;
pub mod collection;
pub mod text;

mod dead_end;
mod score;

mod saved_game;

pub mod number;
pub mod word;

mod mode;
pub mod settings;

mod any_game;

pub mod links;
pub mod stats;

pub mod turma;

pub mod migration;
pub mod share;

pub mod transfer;

#[cfg(test)]
mod arbitrary;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use any_game::AnyGame;
pub use browser_kind::{BrowserKind, STREAK_TO_LOSE};
pub use calendar::{Day, Month, WEEKDAYS, greeting, reminder_file, time_to_next_day};
pub use dead_end::DeadEnd;
pub use mode::{Mode, PuzzleKind};
pub use saved_game::SavedGame;
pub use score::{Score, Standing, day_to_resume};
