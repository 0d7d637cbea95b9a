//! Days, the day's puzzles and streaks.

pub mod day;
pub mod reminder;
pub mod streak;
pub mod today;
