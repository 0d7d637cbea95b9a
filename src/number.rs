//! "Qual é o número?": guess a number that a rand API drew.

mod api;
mod dealer;
mod following;
mod moves;
mod saves;
mod state;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod view;

pub use state::NumberState;
pub use view::NumberGame;
