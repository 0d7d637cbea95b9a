//! Detetive and Mentiroso, with their dailies, and any number that a friend has sent.

mod note;
mod opening;
mod page;
mod readout;
mod state;
mod witnesses;

#[cfg(test)]
pub use opening::open_round;
pub use page::PuzzlePage;
