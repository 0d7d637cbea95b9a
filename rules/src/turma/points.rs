//! What a daily is worth.

use crate::{Mode, Score};

/// A win scores 1, and 1 more for each try left. `None` for a game that is not over, or was not
/// begun on its own day.
pub fn points(score: Score) -> Option<u8> {
    let tries_left = score.limit?.saturating_sub(score.tries) as u8;
    let points = if score.is_won() { 1 + tries_left } else { 0 };
    (score.is_over() && score.daily == Some(score.began)).then_some(points)
}

/// `None` for a loss.
pub fn tries_for(daily: Mode, points: u8) -> Option<usize> {
    (daily.limit()? + 1)
        .checked_sub(points.into())
        .filter(|_| points > 0)
}

pub fn most_points(daily: Mode) -> u8 {
    (daily.limit().unwrap_or(0) + 1 - daily.boards().count()) as u8
}
