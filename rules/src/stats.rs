//! What finished games add up to.

mod dailies;
mod next_step;
mod starting_balance;
mod statistics;
mod streak;

pub use dailies::{Dailies, Rescue};
pub use next_step::NextStep;
pub use starting_balance::{
    BALANCES, Balances, MOST_TRIES, StartingBalance, balance_id, daily_of_balance,
};
pub use statistics::Stats;
pub use streak::{BroughtStreak, Streak, StreakState, streak_unit};
