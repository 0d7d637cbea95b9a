//! The player's turmas.

mod state;
mod view;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use state::Turmas;
pub use state::use_turmas;
pub use view::{OthersLine, PlaceLine, TurmaPage};
