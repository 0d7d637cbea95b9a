//! Palpite: two guessing games in Brazilian Portuguese.
//!
//! Each game has three layers, and dependencies run one way:
//! **view** (components) → **state** (signals) → **rules** (plain Rust).
//! Only `platform` talks to the outside world, and the games never import each other.

mod app;
mod backup;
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

pub use app::mount;
