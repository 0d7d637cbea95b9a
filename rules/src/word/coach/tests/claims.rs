//! Every claim of every review, against brute force.

use std::collections::BTreeSet;
use std::fmt::Debug;

use futures::executor::block_on;

use super::brute_force::{Pools, Solver, counts_left};
use super::games::{all_accepted, finished};
use super::headline;
use crate::testing::lexicon;
use crate::word::clue::Clue;
use crate::word::coach::claim::{BoardClaim, Reason, StepClaim};
use crate::word::coach::grade::{Cost, Grade};
use crate::word::coach::highlights::{Figures, Highlight};
use crate::word::coach::review::{Review, Step, review};
use crate::word::coach::{claim, highlights, remarks};
use crate::word::game::Game;
use crate::word::letters::Word;
use crate::word::lexicon::Lexicon;
use crate::word::marks::Row;

/// How far an estimated cost may be from the true one, in tries.
const ESTIMATE_ERROR: f64 = 0.3;

/// One guess of a game, and what was known before it.
pub struct Turn<'a> {
    pub game: &'a Game,
    pub list: &'a [Word],
    pub index: usize,
}

impl Turn<'_> {
    pub fn guess(&self) -> Word {
        self.game.guesses()[self.index]
    }

    pub fn answer(&self, board: usize) -> Word {
        self.game.puzzle().answers()[board]
    }

    pub fn tries_left(&self) -> usize {
        self.game.boards().tries() - self.index
    }

    pub fn unsolved(&self) -> Vec<usize> {
        let earlier = &self.game.guesses()[..self.index];
        (0..self.game.boards().count())
            .filter(|&board| !earlier.contains(&self.answer(board)))
            .collect()
    }

    fn fits(&self, board: usize, word: Word) -> bool {
        let mut earlier = self.game.guesses()[..self.index].iter();
        earlier.all(|&guess| Row::new(guess, word) == Row::new(guess, self.answer(board)))
    }

    pub fn fits_a_board(&self, word: Word) -> bool {
        self.unsolved()
            .into_iter()
            .any(|board| self.fits(board, word))
    }

    pub fn listed(&self, board: usize) -> Vec<Word> {
        self.list
            .iter()
            .copied()
            .filter(|&word| self.fits(board, word))
            .collect()
    }

    /// The listed words that fit, and those of `others` that do.
    pub fn pool_with(&self, board: usize, others: &[Word]) -> Vec<Word> {
        let others = others
            .iter()
            .copied()
            .filter(|&word| self.fits(board, word));
        BTreeSet::from_iter(others.chain(self.listed(board)))
            .into_iter()
            .collect()
    }

    fn pool(&self, board: usize) -> Vec<Word> {
        self.pool_with(board, &[self.answer(board)])
    }

    fn is_only_listed(&self, word: Word) -> bool {
        self.unsolved()
            .into_iter()
            .any(|board| self.listed(board) == [word])
    }

    fn mean_left(&self, word: Word) -> f64 {
        let mean = |counts: Vec<usize>| counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        self.unsolved()
            .into_iter()
            .map(|board| mean(counts_left(&self.pool(board), word)))
            .sum()
    }

    pub fn can_be_won(&self) -> bool {
        self.tries_left() >= self.unsolved().len()
    }

    pub fn next(&self) -> Self {
        Self {
            index: self.index + 1,
            ..*self
        }
    }
}

struct Checker<'a> {
    lexicon: &'a Lexicon,
    solver: Solver<'a>,
    /// Brute force finds the true cost up to this many combinations of answers, on one board and on
    /// two.
    reach: [usize; 2],
    /// The name of each kind of claim that came up.
    seen: BTreeSet<String>,
}

impl<'a> Checker<'a> {
    fn new(lexicon: &'a Lexicon, reach: [usize; 2]) -> Self {
        Self {
            lexicon,
            solver: Solver::new(lexicon.answers()),
            reach,
            seen: BTreeSet::new(),
        }
    }

    fn check(&mut self, game: &Game) {
        let review = block_on(review(game, self.lexicon, async || ()));
        assert!(game.is_over() && review.steps.len() == game.guesses().len());
        for (index, step) in review.steps.iter().enumerate() {
            let turn = Turn {
                game,
                list: self.lexicon.answers(),
                index,
            };
            check_counts(&turn, step);
            let cost = self.true_cost(&turn);
            self.note(
                &step.grade,
                grade_holds(&turn, step.grade, cost),
                &(game, index, cost),
            );
            assert!(!step.is_hit() || remarks::grade(step) != "fraca");
            for board in 0..step.boards.len() {
                for claim in claim::of_board(step, board) {
                    let holds = turn.unsolved().contains(&board)
                        && board_claim_holds(&turn, step, board, &claim);
                    self.note(&claim, holds, &(game, index));
                }
            }
            for claim in claim::of_choice(step) {
                self.note(
                    &claim,
                    step_claim_holds(&turn, step, &claim, cost),
                    &(game, index),
                );
            }
        }
        self.seen
            .insert(headline::check(game, self.lexicon, &review));
        let list = self.lexicon.answers();
        let figures = highlights::figures(&review).unwrap();
        self.note(&figures, figures_hold(game, list, &review, figures), game);
        if let Some(highlight) = highlights::notable(&review) {
            self.note(
                &highlight,
                highlight_holds(game, list, &review, highlight),
                game,
            );
        }
        assert!(review.coach_game.is_over() && review.coach_game.is_hard() == game.is_hard());
    }

    fn note(&mut self, claim: &impl Debug, holds: bool, context: &impl Debug) {
        assert!(holds, "{claim:?} is false of {context:?}");
        let text = format!("{claim:?}");
        self.seen
            .extend(text.split(|c: char| !c.is_alphabetic()).map(String::from));
    }

    fn true_cost(&mut self, turn: &Turn) -> Option<f64> {
        let pool = |board| match turn.index {
            0 => turn.pool(board),
            _ => turn.pool_with(board, &[turn.answer(board), turn.guess()]),
        };
        let pools: Pools = turn.unsolved().into_iter().map(pool).collect();
        let reach = *self.reach.get(pools.len() - 1)?;
        let has_listed = pools.concat().iter().any(|word| turn.list.contains(word));
        let is_hard = turn.index < turn.game.hard_tries();
        (has_listed && pools.iter().map(Vec::len).product::<usize>() <= reach).then(|| {
            self.solver
                .cost(&pools, turn.guess(), turn.tries_left(), is_hard)
        })
    }
}

fn check_counts(turn: &Turn, step: &Step) {
    assert_eq!(step.boards.len(), turn.game.boards().count());
    for (board, counts) in step.boards.iter().enumerate() {
        let is_open = turn.unsolved().contains(&board);
        assert_eq!(
            counts.row,
            is_open.then(|| Row::new(turn.guess(), turn.answer(board)))
        );
        assert_eq!(
            counts.before,
            if is_open { turn.pool(board).len() } else { 0 }
        );
        assert_eq!(counts.remaining, turn.next().pool(board));
    }
}

fn grade_holds(turn: &Turn, grade: Grade, cost: Option<f64>) -> bool {
    let guess = turn.guess();
    let has_try_to_spare = turn.tries_left() > turn.unsolved().len();
    let is_near = |tries: f64, error: f64| {
        cost.is_none_or(|cost| (cost.max(0.0) - tries).abs() < error + 1e-6)
    };
    match grade {
        _ if !turn.can_be_won() => grade == Grade::TooLate,
        Grade::TooLate => false,
        Grade::Sure => turn
            .unsolved()
            .into_iter()
            .any(|board| turn.pool(board) == [guess]),
        Grade::Perfect => turn.unsolved().len() == 1 && is_near(0.0, 0.0),
        Grade::Good => is_near(0.0, ESTIMATE_ERROR),
        Grade::Reasonable => turn.fits_a_board(guess) && is_near(0.0, ESTIMATE_ERROR),
        Grade::Costly(Cost { tenths, is_exact }) => {
            let error = if is_exact { 0.05 } else { ESTIMATE_ERROR };
            let is_deserved = cost.is_none_or(|cost| cost > 1e-6);
            let is_possible = has_try_to_spare || turn.fits_a_board(guess);
            is_possible && is_deserved && is_near(tenths as f64 / 10.0, error)
        }
        Grade::FairBet => !has_try_to_spare && turn.fits_a_board(guess),
        Grade::Hopeless => !has_try_to_spare && !turn.fits_a_board(guess),
    }
}

fn step_claim_holds(turn: &Turn, step: &Step, claim: &StepClaim, cost: Option<f64>) -> bool {
    let guess = turn.guess();
    match *claim {
        StepClaim::OnlyListed => turn.is_only_listed(guess),
        StepClaim::Unbeaten { is_hard } => {
            let is_best = turn.unsolved().len() == 1 && cost.is_none_or(|cost| cost < 1e-6);
            is_best && is_hard == (turn.index < turn.game.hard_tries())
        }
        StepClaim::SameAsCoach => step
            .advice
            .as_ref()
            .is_some_and(|advice| advice.word == guess),
        StepClaim::UnlistedFit(word) => {
            word == guess
                && !step.grade.is_mistake()
                && turn.fits_a_board(guess)
                && !turn.list.contains(&guess)
        }
        StepClaim::Probe => {
            let splits = |board| counts_left(&turn.pool(board), guess)[0] < turn.pool(board).len();
            !turn.fits_a_board(guess) && turn.unsolved().into_iter().any(splits)
        }
        StepClaim::NoTryToSpare => turn.tries_left() == turn.unsolved().len(),
        StepClaim::Prefers { word, reason } => {
            let is_new = !turn.game.guesses()[..=turn.index].contains(&word);
            let is_legal = turn.index >= turn.game.hard_tries() || turn.fits(0, word);
            let has_reason = match reason {
                Reason::OnlyListed => turn.is_only_listed(word),
                Reason::CouldWin => turn.fits_a_board(word) && !turn.fits_a_board(guess),
                Reason::LeavesFewer => turn.mean_left(word) < turn.mean_left(guess),
                Reason::Safer => {
                    turn.tries_left() == turn.unsolved().len() && turn.fits_a_board(word)
                }
                Reason::HelpsOthers(letter) => {
                    turn.tries_left() == turn.unsolved().len()
                        && turn.unsolved().len() > 1
                        && letter.is_none_or(|letter| word.count(letter) > 0)
                }
                Reason::Quicker => step.grade.is_mistake(),
                Reason::Alike => step.grade == Grade::Good,
            };
            turn.list.contains(&word) && is_new && is_legal && has_reason
        }
        StepClaim::Costs(cost) => step.grade == Grade::Costly(cost) && !step.is_hit(),
    }
}

fn board_claim_holds(turn: &Turn, step: &Step, board: usize, claim: &BoardClaim) -> bool {
    let guess = turn.guess();
    let answer = turn.answer(board);
    let next = turn.next();
    match claim {
        BoardClaim::Hit { among } => guess == answer && turn.listed(board).len() == *among,
        BoardClaim::Left(words, rare) => {
            words.len() + rare.iter().count() == next.pool(board).len()
                && *words == next.listed(board)
                && *words != turn.listed(board)
        }
        BoardClaim::Ignored(clues) => {
            let allows = |clue, word: Word| match clue {
                Clue::At(letter, place) => word.letter(place) == letter,
                Clue::NotAt(letter, place) => word.letter(place) != letter,
                Clue::AtLeast(letter, copies) => word.count(letter) >= copies,
                Clue::AtMost(letter, copies) => word.count(letter) <= copies,
            };
            let pool = turn.pool(board);
            let is_broken =
                |&clue: &Clue| !allows(clue, guess) && pool.iter().all(|&word| allows(clue, word));
            let advice_heeds = step
                .advice
                .as_ref()
                .is_none_or(|advice| turn.fits(board, advice.word));
            let is_fault = step.grade.is_mistake() && advice_heeds && !turn.fits_a_board(guess);
            is_fault && !clues.is_empty() && clues.iter().all(is_broken)
        }
    }
}

fn figures_hold(game: &Game, list: &[Word], review: &Review, figures: Figures) -> bool {
    let mut shares = Vec::new();
    let turns = (0..game.guesses().len()).map(|index| Turn { game, list, index });
    for turn in turns.filter(Turn::can_be_won) {
        for board in turn.unsolved() {
            let mut counts = counts_left(&turn.pool(board), turn.guess());
            if turn.pool(board).contains(&turn.guess()) {
                counts[0] = 0;
            }
            let left = if turn.guess() == turn.answer(board) {
                0
            } else {
                turn.next().pool(board).len()
            };
            let beaten = counts
                .iter()
                .map(|count| (count.cmp(&left) as i32 + 1) as f64 / 2.0);
            if counts.iter().any(|&count| count != left) {
                shares.push(beaten.sum::<f64>() / counts.len() as f64);
            }
        }
    }
    let luck = if shares.is_empty() {
        0.5
    } else {
        shares.iter().sum::<f64>() / shares.len() as f64
    };
    let has_mistake = review.steps.iter().any(|step| step.grade.is_mistake());
    (figures.luck as f64 - 99.0 * luck).abs() < 0.501 && (figures.skill < 99) == has_mistake
}

fn highlight_holds(game: &Game, list: &[Word], review: &Review, highlight: Highlight) -> bool {
    let tries = game.guesses().len();
    let coach = &review.coach_game;
    let turn_of = |guess| Turn {
        game,
        list,
        index: game.guesses().iter().position(|&it| it == guess).unwrap(),
    };
    match highlight {
        Highlight::BeatCoach { coach_tries } => {
            game.is_won()
                && coach.is_won()
                && coach.guesses().len() == coach_tries
                && tries < coach_tries
        }
        Highlight::LongShot { guess, among } => {
            let turn = turn_of(guess);
            turn.unsolved()
                .into_iter()
                .any(|board| turn.answer(board) == guess && turn.listed(board).len() == among)
        }
        Highlight::NoWaste => {
            game.is_won() && !review.steps.iter().any(|step| step.grade.is_mistake())
        }
        Highlight::OneAway => {
            let end = Turn {
                game,
                list,
                index: tries,
            };
            matches!(end.unsolved()[..], [board] if end.listed(board) == [end.answer(board)])
        }
        Highlight::Cut { guess, from, to } => {
            let turn = turn_of(guess);
            let counts = |board| (turn.listed(board).len(), turn.next().listed(board).len());
            to < from
                && turn
                    .unsolved()
                    .into_iter()
                    .any(|board| counts(board) == (from, to))
        }
    }
}

/// Few enough words for brute force to solve from the first guess, and alike enough to lose with.
#[test]
fn every_claim_holds_on_a_small_list() {
    let list = "barco cento certo conto corpo corte costa dente fonte forte gente lente mente monte \
        morte norte pasta pente ponte porta porte sorte vento zebra";
    let outsiders = "aulas canta cente ponta sente torta vasta xerox";
    let lines = |words: &str| {
        words
            .split(' ')
            .flat_map(|word| [word, "\n"])
            .collect::<String>()
    };
    let mut accepted: Vec<_> = list.split(' ').chain(outsiders.split(' ')).collect();
    accepted.sort();
    let daily = [list; 60].join(" ");
    let lexicon =
        Lexicon::parse(&[&accepted.join(" "), list, &daily].map(lines).join("\n")).unwrap();
    let accepted: Vec<_> = accepted.into_iter().map(crate::testing::word).collect();

    let mut checker = Checker::new(&lexicon, [usize::MAX, 12]);
    finished(lexicon.answers(), &accepted, 3000)
        .iter()
        .for_each(|game| checker.check(game));

    let kinds = "Sure Perfect Good Reasonable Costly FairBet Hopeless TooLate OnlyListed Unbeaten \
        SameAsCoach UnlistedFit Probe NoTryToSpare Prefers CouldWin LeavesFewer Safer Quicker Alike \
        Costs BeatCoach LongShot NoWaste OneAway Cut Hit Left Ignored 1-won-Perfect 1-won-Lucky \
        1-lost-Sound 1-lost-Costliest 1-lost-Hopeless 2-won-Lucky 2-lost-Costliest 2-lost-Hopeless \
        2-lost-Rash 4-won-Lucky 4-lost-Costliest 4-lost-Hopeless 4-lost-Rash";
    let unseen: Vec<_> = kinds
        .split(' ')
        .filter(|&kind| !checker.seen.contains(kind))
        .collect();
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn every_claim_holds_on_the_real_list() {
    let mut checker = Checker::new(lexicon(), [4, 0]);
    finished(lexicon().answers(), &all_accepted(), 150)
        .iter()
        .for_each(|game| checker.check(game));
}
