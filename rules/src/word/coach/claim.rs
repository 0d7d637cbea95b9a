//! What the coach has to say of a review, as claims that a test can check. `remarks` words them.

use super::grade::{Cost, Grade};
use super::review::{Advice, BoardStep, Review, Step};
use super::search::LOSS_PENALTY;
use crate::word::boards::Boards;
use crate::word::clue::Clue;
use crate::word::letters::Word;
use crate::word::puzzle::Origin;

/// Up to this many possible words are named.
const FEW: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Won, and every guess was perfect or sure.
    Perfect,
    /// No guess was a mistake, though the game may have been lost.
    Sound { is_won: bool },
    /// No guess was hopeless, and none cost more than this one, which solved no board.
    Costliest { guess: Word },
    /// The first guess that had to hit and could not.
    Hopeless { guess: Word },
    /// The same, but it solved a board.
    Lucky { guess: Word },
}

impl Verdict {
    /// The one move that mattered, if any did.
    pub fn guess(self) -> Option<Word> {
        match self {
            Self::Costliest { guess } | Self::Hopeless { guess } | Self::Lucky { guess } => {
                Some(guess)
            }
            Self::Perfect | Self::Sound { .. } => None,
        }
    }
}

/// Of one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepClaim {
    /// It was the only listed word that fitted some board.
    OnlyListed,
    /// No listed word takes fewer tries on average, in the mode that was on.
    Unbeaten {
        is_hard: bool,
    },
    /// The coach would have played it too.
    SameAsCoach,
    /// It fits some board's clues, and is not listed.
    UnlistedFit,
    /// It fits no board's clues, but tells possible words apart.
    Probe,
    /// There were no more tries than unsolved boards.
    NoTryToSpare,
    /// The coach's guess, where the player's was not shown to be the best.
    Prefers {
        word: Word,
        reason: Option<Reason>,
    },
    /// The tries that it loses on average.
    Costs(Cost),
    /// The cost counts a lost game as this many tries.
    LossCounts {
        tries: usize,
    },
    Board {
        board: usize,
        claim: BoardClaim,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It was the only listed word that fitted some board.
    OnlyListed,
    /// It could have been an answer, and the player's guess could not.
    CouldWin,
    /// On average it leaves fewer words than the player's guess.
    LeavesFewer,
}

/// Of one guess on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardClaim {
    /// The guess was the answer, out of this many listed words that fitted.
    Hit {
        among: usize,
    },
    /// All the listed words that still fit, and the answer if it is not listed.
    Left {
        listed: Vec<Word>,
        rare: Option<Word>,
    },
    /// The median of what the guess leaves, where this game's count differs.
    Usual {
        left: usize,
        luck: Option<Luck>,
    },
    Ignored(Vec<Clue>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// At most half the usual count was left.
    Good,
    /// At least twice the usual count was left.
    Bad,
}

/// Of the coach's own game, and of its list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameClaim {
    /// It is blind if nothing but the answer list and the colours led it.
    CoachWon {
        tries: usize,
        is_blind: bool,
    },
    CoachLost,
    /// The player won, and the coach needed more tries or lost.
    PlayerDidBetter,
    /// The counts and the grades are about a list of this many words.
    ListOf {
        words: usize,
    },
    /// These answers are not listed, and the coach was told that they were possible.
    Added(Vec<Word>),
    /// The puzzle is a challenge, whose answers need not be listed.
    AnyWordMayBeSet,
}

pub fn turning_point(review: &Review) -> Verdict {
    let steps = &review.steps;
    let costly = steps.iter().rev().filter_map(|step| Some((step.grade.cost()?.tenths, step)));
    let costliest = costly.max_by_key(|&(tenths, step)| (tenths, !step.is_hit()));
    let is_flawless = |step: &Step| matches!(step.grade, Grade::Perfect | Grade::Sure);

    // A hopeless guess has no cost in tries, since it costs the game.
    if let Some(step) = steps.iter().find(|step| step.grade == Grade::Hopeless) {
        Verdict::Hopeless { guess: step.guess }
    } else if let Some((_, step @ &Step { guess, .. })) = costliest {
        if step.is_hit() { Verdict::Lucky { guess } } else { Verdict::Costliest { guess } }
    } else if review.is_won && steps.iter().all(is_flawless) {
        Verdict::Perfect
    } else {
        Verdict::Sound { is_won: review.is_won }
    }
}

pub fn of_step(step: &Step) -> Vec<StepClaim> {
    let mut claims = of_choice(step);
    let blamed = blamed_board(step);
    for (board, board_step) in step.boards.iter().enumerate() {
        let mut found = of_outcome(step, board_step);
        if blamed == Some(board) {
            found.insert(0, BoardClaim::Ignored(board_step.ignored.clone()));
        }
        claims.extend(found.into_iter().map(|claim| StepClaim::Board { board, claim }));
    }
    claims
}

pub fn of_game(review: &Review) -> Vec<GameClaim> {
    let coach = &review.coach_game;
    let (tries, is_blind) = (coach.guesses().len(), review.rare_answers.is_empty());
    let outcome = match coach.is_won() {
        true => GameClaim::CoachWon { tries, is_blind },
        false => GameClaim::CoachLost,
    };
    let did_better = review.is_won && (review.steps.len() < tries || !coach.is_won());
    let is_challenge = coach.puzzle().origin() == Origin::Challenge;
    let claims = [
        Some(outcome),
        did_better.then_some(GameClaim::PlayerDidBetter),
        Some(GameClaim::ListOf { words: review.listed }),
        (!is_blind).then(|| GameClaim::Added(review.rare_answers.clone())),
        (is_blind && is_challenge).then_some(GameClaim::AnyWordMayBeSet),
    ];
    claims.into_iter().flatten().collect()
}

fn fits_a_board(step: &Step) -> bool {
    step.boards.iter().any(BoardStep::fits)
}

/// What can be said before the colours are seen.
fn of_choice(step: &Step) -> Vec<StepClaim> {
    let grade = step.grade;
    let is_praised = matches!(grade, Grade::Perfect | Grade::Good);
    let is_coachs = step.advice.as_ref().is_some_and(|advice| advice.word == step.guess);
    let splits = step.boards.iter().any(|board| board.remaining.len() < board.before);
    let advice = step.advice.as_ref().filter(|_| grade.is_mistake() || grade == Grade::Good);
    let cost = grade.cost();
    // Earlier on, a loss is too remote to weigh much.
    let is_loss_near = cost.is_some_and(|cost| cost.is_exact) && step.tries_left <= 3;
    let all_tries = Boards::from_count(step.boards.len()).map_or(0, Boards::tries);

    let claims = [
        (grade == Grade::Sure && !step.is_unlisted_fit).then_some(StepClaim::OnlyListed),
        (grade == Grade::Perfect).then_some(StepClaim::Unbeaten { is_hard: step.is_hard }),
        (grade == Grade::Good && is_coachs).then_some(StepClaim::SameAsCoach),
        step.is_unlisted_fit.then_some(StepClaim::UnlistedFit),
        (is_praised && splits && !fits_a_board(step)).then_some(StepClaim::Probe),
        matches!(grade, Grade::FairBet | Grade::Hopeless).then_some(StepClaim::NoTryToSpare),
        advice.filter(|_| !is_coachs).map(|advice| prefers(step, advice)),
        cost.map(StepClaim::Costs),
        is_loss_near.then_some(StepClaim::LossCounts { tries: all_tries + LOSS_PENALTY }),
    ];
    claims.into_iter().flatten().collect()
}

fn prefers(step: &Step, advice: &Advice) -> StepClaim {
    let possible_on = advice.possible_on.map(|board| &step.boards[board]);
    let reason = match possible_on {
        _ if !step.grade.is_mistake() => None,
        Some(board) if board.before == 1 => Some(Reason::OnlyListed),
        Some(_) if step.grade == Grade::Hopeless => Some(Reason::CouldWin),
        // Among many words, the chance of a hit is not what sets a guess apart.
        Some(board) if board.before <= FEW && !fits_a_board(step) => Some(Reason::CouldWin),
        _ => advice.leaves_fewer.then_some(Reason::LeavesFewer),
    };
    StepClaim::Prefers { word: advice.word, reason }
}

/// Ignoring clues is a fault only in a mistake, and only if the coach's own guess heeds them.
fn blamed_board(step: &Step) -> Option<usize> {
    let board = step.advice.as_ref()?.possible_on?;
    (step.grade.is_mistake() && !fits_a_board(step)).then_some(board)
}

fn of_outcome(step: &Step, board: &BoardStep) -> Vec<BoardClaim> {
    let Some(row) = board.row else { return Vec::new() };
    if row.is_solved() {
        let was_open = board.before > 1 && board.rare_answer.is_none();
        return Vec::from_iter(was_open.then_some(BoardClaim::Hit { among: board.before }));
    }

    let mut claims = Vec::new();
    let (left, rare) = (board.remaining.len(), board.rare_answer);
    if left <= FEW {
        let listed = board.remaining.iter().copied().filter(|&word| Some(word) != rare).collect();
        claims.push(BoardClaim::Left { listed, rare });
    }
    // Once the game cannot be won, few words left are no luck.
    let is_unsolved = |board: &&BoardStep| board.row.is_some_and(|row| !row.is_solved());
    let can_still_win = step.tries_left > step.boards.iter().filter(is_unsolved).count();
    if can_still_win && left != board.usual {
        let luck = match board.usual {
            usual if 2 * left <= usual => Some(Luck::Good),
            usual if left >= 2 * usual => Some(Luck::Bad),
            _ => None,
        };
        claims.push(BoardClaim::Usual { left: board.usual, luck });
    }
    claims
}
