//! What a result says of its game: two figures, and what was particular to it.

use super::grade::Grade;
use super::{Review, Step};
use crate::word::Word;

const BEST: f64 = 99.0;
/// Where most games fall, for a player who picks any listed word that fits the clues.
pub const USUAL_SKILL: [usize; 2] = [75, 90];
pub const USUAL_LUCK: [usize; 2] = [35, 65];
/// A hit among this many words is worth a mention.
const LONG_SHOT: usize = 4;

/// Each from 0 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// The share of the tries that was not wasted.
    pub skill: usize,
    /// How favourable the colours were, compared with those that the other possible answers would
    /// give.
    pub luck: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// The coach won too, in more tries.
    BeatCoach { coach_tries: usize },
    /// The guess was an answer, out of this many listed words.
    LongShot { guess: Word, among: usize },
    /// Won, and no guess was a mistake.
    NoWaste,
    /// Lost, with one word to go and one listed word that fitted it.
    OneAway,
    /// The guess that divided a board's words the most.
    Cut { guess: Word, from: usize, to: usize },
}

/// `None` for a game that was given up, whose guesses are not all of it.
pub fn figures(review: &Review) -> Option<Figures> {
    let wasted = |step: &Step| match step.grade {
        Grade::Costly(cost) => cost.tenths.min(10) as f64 / 10.0,
        Grade::Hopeless => 1.0,
        _ => 0.0,
    };
    let steps = review
        .steps
        .iter()
        .filter(|step| step.grade != Grade::TooLate);
    let skill = mean(steps.clone().map(|step| 1.0 - wasted(step)))?;
    let luck = mean(
        steps
            .flat_map(|step| &step.boards)
            .filter_map(|board| board.luck),
    );
    let [skill, luck] = [skill, luck.unwrap_or(0.5)].map(|share| (share * BEST).round() as usize);
    (!review.is_given_up).then_some(Figures { skill, luck })
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let count = values.clone().count();
    (count > 0).then(|| values.sum::<f64>() / count as f64)
}

pub fn notable(review: &Review) -> Option<Highlight> {
    let steps = &review.steps;
    let coach = &review.coach_game;
    let played = steps
        .iter()
        .flat_map(|step| &step.boards)
        .filter_map(|it| Some((it.row?, it)));
    let listed = played.filter(|(_, board)| board.rare_answer.is_none());
    let (hits, misses): (Vec<_>, Vec<_>) = listed.partition(|(row, _)| row.is_solved());

    let coach_tries = coach.guesses().len();
    let beat_coach = review.is_won && coach.is_won() && steps.len() < coach_tries;
    let long_shot = hits
        .iter()
        .map(|(row, board)| (board.before, row.guess))
        .max();
    let unsolved = steps
        .last()?
        .boards
        .iter()
        .filter(|it| it.row.is_some_and(|row| !row.is_solved()));
    let left = Vec::from_iter(unsolved.map(|board| (board.remaining.len(), board.rare_answer)));
    let cuts = misses
        .iter()
        .map(|(row, board)| (row.guess, board.before, board.remaining.len()));
    let cut = cuts
        .filter(|(_, from, to)| to < from)
        .max_by_key(|(_, from, to)| from / to);

    let highlights = [
        long_shot
            .filter(|&(among, _)| among >= LONG_SHOT)
            .map(|(among, guess)| Highlight::LongShot { guess, among }),
        beat_coach.then_some(Highlight::BeatCoach { coach_tries }),
        (review.is_won && !steps.iter().any(|step| step.grade.is_mistake()))
            .then_some(Highlight::NoWaste),
        (left == [(1, None)]).then_some(Highlight::OneAway),
        cut.map(|(guess, from, to)| Highlight::Cut { guess, from, to }),
    ];
    highlights.into_iter().flatten().next()
}
