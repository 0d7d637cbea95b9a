//! "Qual é o número?": guess a number that a rand API drew.

mod api;
mod dealer;
mod following;
mod memory;
mod moves;
mod saves;
mod state;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod view;

pub use view::NumberPage;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use {state::NumberState, view::NumberGame};
