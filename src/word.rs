//! "Qual é a palavra?": find 1, 2 or 4 five-letter words.

mod dealer;
mod saves;
mod state;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod view;

pub use view::WordPage;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use {state::WordState, view::WordGame};
