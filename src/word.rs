//! "Qual é a palavra?": find 1, 2 or 4 five-letter words.

// Rules
mod challenge;
mod clue;
mod coach;
mod daily;
mod day;
mod draft;
mod game;
mod letters;
mod lexicon;
mod marks;
mod puzzle;
mod route;
mod save;
mod stats;
mod telling;

// State
mod dealer;
mod saves;
mod state;

mod view;

#[cfg(test)]
mod tests;

pub use route::WordRoute;
pub use saves::RESULTS;
pub use state::WordState;
pub use view::WordGame;
