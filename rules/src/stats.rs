//! What finished games add up to.

pub mod score;
pub mod starting_balance;
pub mod statistics;
