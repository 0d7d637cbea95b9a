//! What finished games add up to.

mod my_dailies;
mod starting_balance;
mod statistics;
mod streak;

pub use my_dailies::{day_of_post, my_dailies, next_daily, rescue};
pub use starting_balance::{BALANCES, Balances, MOST_TRIES, StartingBalance, daily_of_balance};
pub use statistics::Stats;
pub use streak::{Run, Streak, streak_unit};
