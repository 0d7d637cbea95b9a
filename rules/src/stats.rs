//! What finished games add up to.

mod my_dailies;
mod starting_balance;
mod statistics;
mod streak;

pub use my_dailies::{my_dailies, next_daily};
pub use starting_balance::{BALANCES, MOST_TRIES, StartingBalance, balance_id};
pub use statistics::Stats;
pub use streak::{Run, Streak, streak_unit};
