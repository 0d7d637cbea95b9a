//! Palpite: two guessing games in Brazilian Portuguese.
//!
//! Each game has three layers, and dependencies run one way:
//! **view** (components) → **state** (signals) → **rules** (plain Rust).
//! Only `platform` talks to the outside world, and the games never import each other.

mod app;
mod number;
mod platform;
#[cfg(test)]
mod testing;
mod ui;

pub use app::mount;
