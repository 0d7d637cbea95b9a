//! Good play, for the review to compare with. `docs/coach.md` explains it.

use super::narrowing::lies_needed;
use super::{Guess, Hint, Range, Round, Rules};
use crate::SavedGame;

/// The strategy's mean tries in Mentiroso, over every secret and every position of the lie.
pub const LIAR_MEAN: &str = "9,8";

/// The puzzle of `played`, as the strategy plays it.
pub fn good_play(played: &Round) -> Round {
    let mut round = played.untouched();
    while !round.is_over() {
        round.play(
            Guess::Number(next_guess(round.rules(), round.range(), &round.hints())),
            0,
        );
    }
    round
}

/// The weighted median of the numbers still possible. In Mentiroso, a number that fits every hint
/// weighs more, because the lie could still come on any later try, or not at all.
fn next_guess(rules: Rules, range: Range, hints: &[(u16, Hint)]) -> u16 {
    let tries_to_come = rules.worst_case(range).saturating_sub(hints.len() + 1);
    let weight = |number| match lies_needed(rules, number, hints) {
        Some(0) => 1 + tries_to_come,
        Some(_) => 1,
        None => 0,
    };
    let weights: Vec<_> = (Range::MIN..=range.max()).map(weight).collect();
    let total = weights.iter().sum::<usize>();
    let mut below = 0;
    let before_middle = weights.iter().take_while(|&weight| {
        below += weight;
        2 * below < total
    });
    Range::MIN + before_middle.count() as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;
    use crate::number::round::RoundOrigin;
    use crate::number::secret::{LIE_TRIES, Secret};
    use crate::testing::round;
    use crate::text::mean;

    fn tries(range: Range, lie: Option<u8>) -> impl Iterator<Item = usize> {
        (1..=range.max()).map(move |number| {
            let secret = Secret::new(number, range, lie).unwrap();
            good_play(&Round::new(RoundOrigin::Daily(Day(1)), secret, Day(1)))
                .tries()
                .len()
        })
    }

    #[test]
    fn with_true_hints_it_halves() {
        assert_eq!(
            good_play(&round(40, None, &[])).tries(),
            [150, 75, 37, 56, 46, 41, 39, 40]
        );
        for (range, limit) in Range::ALL.into_iter().zip([5, 7, 9, 10]) {
            assert_eq!(
                (tries(range, None).max(), Rules::Plain.worst_case(range)),
                (Some(limit), limit)
            );
        }
    }

    #[test]
    fn the_stated_figures_against_the_liar_are_its_own() {
        let all: Vec<_> = (1..=LIE_TRIES)
            .flat_map(|lie| tries(Range::CLASSIC, Some(lie)))
            .collect();
        let figures = (mean(all.iter().sum(), all.len()), all.into_iter().max());
        assert_eq!(
            figures,
            (
                Some(LIAR_MEAN.into()),
                Some(Rules::Liar.worst_case(Range::CLASSIC))
            )
        );
    }
}
