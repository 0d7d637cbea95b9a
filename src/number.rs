//! "Qual é o número?": guess a number that a rand API drew.

mod api;
mod guess;
mod history;
mod narrowing;
mod round;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use history::RESULTS;
pub use state::NumberState;
pub use view::NumberGame;
