//! Days, and the reminder to play them.

mod day;
mod reminder;

pub use day::{Day, Month, WEEKDAYS, greeting, time_to_next_day};
pub use reminder::reminder_file;
