//! The choice of headline, against an oracle that finds where a game was lost from its rules alone.

use super::brute_force::{Pools, chance_to_win};
use super::claims::Turn;
use super::games::{all_accepted, heeding_clues};
use super::reviewed;
use crate::testing::lexicon;
use crate::word::boards::Boards;
use crate::word::coach::claim::{Headline, turning_point};
use crate::word::coach::grade::Grade;
use crate::word::coach::remarks;
use crate::word::coach::review::{Review, Step};
use crate::word::game::Game;
use crate::word::lexicon::Lexicon;
use crate::word::spelling::Speller;

/// The most combinations of answers for which the chance of a win is worked out.
const REACH: usize = 100;
/// A bet that gives up this much of the chance of a win must be named.
const RASH: f64 = 0.15;

/// Returns the kind of game and headline, such as "2-lost-Rash".
pub fn check(game: &Game, lexicon: &Lexicon, review: &Review) -> String {
    let verdict = turning_point(review);
    assert!(
        holds(game, lexicon, review, verdict),
        "{verdict:?} is false of {game:?}"
    );
    let text = remarks::verdict(
        review,
        &Speller {
            lexicon,
            chosen: Default::default(),
        },
    );
    assert!(text.chars().count() <= 90 && text.starts_with("Você perdeu") != game.is_won());

    let end = if game.is_won() { "won" } else { "lost" };
    let name = format!("{verdict:?}");
    format!(
        "{}-{end}-{}",
        game.boards().count(),
        name.split('(').next().unwrap()
    )
}

/// The costs are checked on their own, so the oracle takes them from the review.
fn holds(game: &Game, lexicon: &Lexicon, review: &Review, verdict: Headline) -> bool {
    let turns = (0..review.steps.len()).map(|index| Turn {
        game,
        list: lexicon.answers(),
        index,
    });
    let fatal = turns.into_iter().find(|turn| !turn.next().can_be_won());
    assert_eq!(fatal.is_none(), game.is_won());
    if let Some(turn) = &fatal {
        if !turn.fits_a_board(turn.guess()) {
            return verdict == Headline::Hopeless(turn.guess());
        }
        let given_up = chance_given_up(turn);
        if verdict == Headline::Rash(turn.guess()) {
            return given_up.is_none_or(|chance| chance > 1e-6);
        }
        if given_up.is_some_and(|chance| chance >= RASH) {
            return false;
        }
    }

    let is_answer = |word| game.puzzle().answers().contains(&word);
    let earlier = &review.steps[..fatal.map_or(review.steps.len(), |turn| turn.index)];
    let suspects = earlier
        .iter()
        .filter(|step| game.is_won() || !is_answer(step.guess));
    let tenths = |step: &Step| step.grade.cost().map_or(0, |cost| cost.tenths);
    let least_to_blame = if game.is_won() { 4 } else { 5 };
    let most = suspects
        .clone()
        .map(tenths)
        .max()
        .filter(|&most| most >= least_to_blame);
    let is_worst = |guess| {
        suspects
            .clone()
            .any(|it| (it.guess, Some(tenths(it))) == (guess, most))
    };
    let is_flawless = |step: &Step| matches!(step.grade, Grade::Perfect | Grade::Sure);
    match verdict {
        Headline::Perfect => game.is_won() && review.steps.iter().all(is_flawless),
        Headline::Sound => most.is_none(),
        Headline::Costliest(guess) => is_worst(guess) && !is_answer(guess),
        Headline::Lucky(guess) => is_worst(guess) && is_answer(guess),
        Headline::Hopeless(_) | Headline::Rash(_) => false,
    }
}

/// How much likelier a win was with the best listed word, for a guess that had to hit.
fn chance_given_up(turn: &Turn) -> Option<f64> {
    let pool = |board| turn.pool_with(board, &[turn.answer(board), turn.guess()]);
    let pools: Pools = turn.unsolved().into_iter().map(pool).collect();
    if pools.iter().map(Vec::len).product::<usize>() > REACH {
        return None;
    }
    let listed = turn
        .unsolved()
        .into_iter()
        .flat_map(|board| turn.listed(board));
    let best = listed
        .map(|word| chance_to_win(&pools, word))
        .fold(0.0, f64::max);
    Some(best - chance_to_win(&pools, turn.guess()))
}

/// A player who knows every accepted word loses often, and mostly to a bet that fits the clues.
#[test]
fn the_headline_of_a_loss_names_the_move_that_lost_it() {
    let accepted = all_accepted();
    for boards in Boards::ALL {
        let games = heeding_clues(lexicon().answers(), &accepted, boards, 100);
        let lost = games.iter().filter(|game| !game.is_won());
        let kinds = Vec::from_iter(lost.map(|game| check(game, lexicon(), &reviewed(game))));
        let has = |verdict| kinds.iter().any(|kind| kind.ends_with(verdict));
        assert!(has("Sound") && has("Costliest") && has("Rash") == (boards != Boards::One));
    }
}
