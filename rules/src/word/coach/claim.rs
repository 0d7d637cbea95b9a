//! What the coach has to say of a review, as claims that a test can check. `remarks` words them.

use super::grade::{Cost, Grade};
use super::review::Advice;
use super::{BoardStep, Review, Step};
use crate::word::clue::Clue;
use crate::word::{Letter, Word};

/// Up to this many possible words are named.
const FEW: usize = 8;
/// With fewer spare tries, a cost is partly the risk of losing, which is no number of tries.
const SAFE_MARGIN: usize = 3;
/// A guess that costs under about a third of a try is in no headline.
const TENTHS_TO_BLAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    /// Won, and every guess was perfect or sure.
    Perfect,
    /// No guess was to blame.
    Sound,
    /// The costliest guess, which solved no board. Only a weak one is blamed for a loss.
    Costliest(Word),
    /// Won, and the costliest guess solved a board.
    Lucky(Word),
    /// This guess lost the game: no try was spare, and it contradicted every unsolved board's
    /// clues.
    Hopeless(Word),
    /// This guess lost the game: no try was spare, and the coach had a better word.
    Rash(Word),
}

impl Headline {
    /// The one move that mattered, if any did.
    pub fn guess(self) -> Option<Word> {
        match self {
            Self::Costliest(it) | Self::Lucky(it) | Self::Hopeless(it) | Self::Rash(it) => Some(it),
            Self::Perfect | Self::Sound => None,
        }
    }
}

/// Of one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepClaim {
    /// It was the only listed word that fitted some board.
    OnlyListed,
    /// No listed word takes fewer tries on average, in the mode that was on.
    Unbeaten { is_hard: bool },
    /// The coach would have played it too.
    SameAsCoach,
    /// It missed, but fits some board's clues and was no mistake. It is not listed.
    UnlistedFit(Word),
    /// It fits no board's clues, but tells possible words apart.
    Probe,
    /// There were as many tries as unsolved boards.
    NoTryToSpare,
    /// The coach's guess, where the player's was not shown to be the best.
    Prefers { word: Word, reason: Reason },
    /// The tries that it loses on average.
    Costs(Cost),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It was the only listed word that fitted some board.
    OnlyListed,
    /// It could have been an answer, and the player's guess could not.
    CouldWin,
    /// On average it leaves fewer words than the player's guess.
    LeavesFewer,
    /// With no try to spare, it was likelier to hit.
    Safer,
    /// With no try to spare, it was no likelier to hit, but told more of the other boards. That
    /// letter alone would have settled one.
    HelpsOthers(Option<Letter>),
    /// The player's guess was a mistake, for none of those reasons.
    Quicker,
    /// The player's guess was good too.
    Alike,
}

/// Of one guess on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardClaim {
    /// The guess was the answer, out of this many listed words that fitted.
    Hit {
        among: usize,
    },
    /// All the listed words that still fit, after a guess that ruled some out, and the answer if it
    /// is not listed.
    Left(Vec<Word>, Option<Word>),
    Ignored(Vec<Clue>),
}

pub fn turning_point(review: &Review) -> Headline {
    let steps = &review.steps;
    // A guess that solves a board spends no spare try, so it is never why a game was lost.
    let suspects = steps.iter().filter(|step| review.is_won || !step.is_hit());
    let fatal = suspects
        .clone()
        .find(|step| !review.is_won && step.spare_tries == 0);
    let costly = suspects
        .rev()
        .filter_map(|step| Some((step.grade.cost()?.tenths, step)));
    let costly = costly.filter(|&(tenths, _)| tenths >= TENTHS_TO_BLAME);
    let costliest = costly.max_by_key(|&(tenths, step)| (tenths, !step.is_hit()));
    let is_flawless = |step: &Step| matches!(step.grade, Grade::Perfect | Grade::Sure);

    match (fatal, costliest) {
        (Some(step), _) if step.grade == Grade::Hopeless => Headline::Hopeless(step.guess),
        (Some(step), _) if step.grade.is_mistake() => Headline::Rash(step.guess),
        (_, Some((_, step))) if step.is_hit() => Headline::Lucky(step.guess),
        (_, Some((_, step))) if review.is_won || step.grade.is_weak() => {
            Headline::Costliest(step.guess)
        }
        _ if review.is_won && steps.iter().all(is_flawless) => Headline::Perfect,
        _ => Headline::Sound,
    }
}

pub fn of_board(step: &Step, board: usize) -> impl Iterator<Item = BoardClaim> {
    let played = &step.boards[board];
    let is_blamed = blamed_board(step) == Some(board);
    let ignored = is_blamed.then(|| BoardClaim::Ignored(played.ignored.clone()));
    ignored.into_iter().chain(of_outcome(played))
}

fn fits_a_board(step: &Step) -> bool {
    step.boards.iter().any(BoardStep::fits)
}

/// Claims about the choice of guess, as opposed to its outcome on each board.
pub fn of_choice(step: &Step) -> Vec<StepClaim> {
    let grade = step.grade;
    let is_praised = matches!(grade, Grade::Perfect | Grade::Good);
    let is_coachs = step
        .advice
        .as_ref()
        .is_some_and(|advice| advice.word == step.guess);
    let splits = step
        .boards
        .iter()
        .any(|board| board.remaining.len() < board.before);
    let advice = step
        .advice
        .as_ref()
        .filter(|_| grade.is_mistake() || grade == Grade::Good);
    let cost = grade
        .cost()
        .filter(|_| step.spare_tries >= SAFE_MARGIN && !step.is_hit());

    let claims = [
        (grade == Grade::Sure && !step.is_unlisted_fit).then_some(StepClaim::OnlyListed),
        (grade == Grade::Perfect).then_some(StepClaim::Unbeaten {
            is_hard: step.is_hard,
        }),
        (grade == Grade::Good && is_coachs).then_some(StepClaim::SameAsCoach),
        (step.is_unlisted_fit && !step.is_hit() && !grade.is_mistake())
            .then_some(StepClaim::UnlistedFit(step.guess)),
        (is_praised && splits && !fits_a_board(step)).then_some(StepClaim::Probe),
        (grade == Grade::FairBet).then_some(StepClaim::NoTryToSpare),
        advice
            .filter(|_| !is_coachs)
            .map(|advice| prefers(step, advice)),
        cost.map(StepClaim::Costs),
    ];
    claims.into_iter().flatten().collect()
}

fn prefers(step: &Step, advice: &Advice) -> StepClaim {
    let possible_on = advice.possible_on.map(|board| &step.boards[board]);
    let reason = match possible_on {
        _ if !step.grade.is_mistake() => Reason::Alike,
        Some(board) if board.before == 1 => Reason::OnlyListed,
        _ if step.grade == Grade::Hopeless => Reason::CouldWin,
        _ if step.spare_tries == 0 && advice.is_likelier => Reason::Safer,
        _ if step.spare_tries == 0 => Reason::HelpsOthers(advice.settling_letter),
        // Among many words, the chance of a hit is not what sets a guess apart.
        Some(board) if board.before <= FEW && !fits_a_board(step) => Reason::CouldWin,
        _ if advice.leaves_fewer => Reason::LeavesFewer,
        _ => Reason::Quicker,
    };
    StepClaim::Prefers {
        word: advice.word,
        reason,
    }
}

/// Ignoring clues is a fault only in a mistake, and not if the coach's advice ignores them too.
fn blamed_board(step: &Step) -> Option<usize> {
    let board = match &step.advice {
        Some(advice) => advice.possible_on,
        None => step.boards.iter().position(|board| board.row.is_some()),
    };
    board.filter(|_| step.grade.is_mistake() && !fits_a_board(step))
}

fn of_outcome(board: &BoardStep) -> Option<BoardClaim> {
    let left = board.remaining.len();
    let rare = board.rare_answer;
    if board.row?.is_solved() {
        let was_open = board.before > 1 && rare.is_none();
        return was_open.then_some(BoardClaim::Hit {
            among: board.before,
        });
    }
    let listed = board
        .remaining
        .iter()
        .copied()
        .filter(|&word| Some(word) != rare);
    (left <= FEW && left < board.before).then(|| BoardClaim::Left(listed.collect(), rare))
}
