//! What a daily is worth.

use crate::calendar::Day;
use crate::mode::Mode;
use crate::score::Score;

/// A win scores 1, and 1 more for each try left over. `None` for a game that is not over, was not
/// begun on its day, or ended after its week did.
pub fn points(score: Score) -> Option<u8> {
    let is_in_its_week = Day::at(score.played_at).monday() <= score.daily?.monday();
    let left_over = score.limit?.saturating_sub(score.tries) as u8;
    let points = if score.is_won() { 1 + left_over } else { 0 };
    (score.is_over() && !score.is_archive() && is_in_its_week).then_some(points)
}

/// For a finished daily that has no points.
pub fn why_no_points(score: Score) -> Option<&'static str> {
    points(score).is_none().then_some(match score.is_archive() {
        true => "Jogo de dia passado não vale pontos na turma.",
        false => "A semana fechou no domingo: este jogo não vale pontos na turma.",
    })
}

/// `None` for a loss.
pub fn tries_for(daily: Mode, points: u8) -> Option<usize> {
    (daily.limit()? + 1).checked_sub(points.into()).filter(|_| points > 0)
}

pub fn most_points(daily: Mode) -> u8 {
    (daily.limit().unwrap_or(0) + 1 - daily.fewest_tries()) as u8
}
