//! Palpite: two guessing games in Brazilian Portuguese, as one Leptos app.
//!
//! What the games decide is in the `rules` crate. Here a module may use only those of the
//! paragraphs above its own, so the games never name each other. A test checks that.

// The type of a view is as deep as its markup.
#![recursion_limit = "256"]
// Tests look at the document itself.
#![cfg_attr(test, allow(clippy::disallowed_methods))]

mod platform;

mod storage;

mod services;

mod records;
mod sharing;
mod word_lists;

mod ui;

mod challenge;
mod review;
mod turma;

mod statistics;

mod dialogs;
mod result;
mod today;

mod number;
mod word;

mod number_puzzles;

mod app;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use app::App;
