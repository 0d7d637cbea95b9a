//! Palpite: two guessing games in Brazilian Portuguese.
//!
//! Each game has three layers, and dependencies run one way:
//! **view** (components) → **state** (signals) → **rules** (plain Rust).
//! Only `platform` talks to the outside world, and the games never import each other.

// The type of a view is as deep as its markup.
#![recursion_limit = "256"]

mod app;
mod backup;
mod json;
mod number;
mod platform;
mod route;
mod services;
mod settings;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod word;

pub use app::{mount_number_game, mount_word_game};

/// A third of the size of the standard allocator, and as quick for many small blocks.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
