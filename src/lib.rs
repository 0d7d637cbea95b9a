//! Palpite: two guessing games in Brazilian Portuguese, and their history.
//!
//! What the games decide is in the `rules` crate. Here each module may use only those above it,
//! and the three programs never name each other. `src/tests/layers.rs` holds them to that.

// The type of a view is as deep as its markup.
#![recursion_limit = "256"]

mod platform;
mod watch;

mod storage;

mod services;
mod word_lists;

mod ui;

mod history;
mod number;
mod word;

mod app;
#[cfg(test)]
mod testing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use app::{mount_history, mount_number_game, mount_word_game};
