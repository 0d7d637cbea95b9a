//! "Qual é a palavra?": find 1, 2 or 4 five-letter words.

mod opening;
mod state;
mod view;

#[cfg(test)]
pub use opening::{open_game, start_random_game};
pub use view::WordPage;
