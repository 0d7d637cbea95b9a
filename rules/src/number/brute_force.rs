//! All that the page says of a round of Mentiroso, against trying every secret and every lie.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::clash::Clash;
use super::narrowing::{Interval, NumbersLeft};
use super::round::Round;
use super::secret::{Hint, LIE_TRIES, Range, Secret};
use super::{strategy, tries};
use crate::arbitrary::seeded;
use crate::testing::round;

fn every_secret() -> impl Iterator<Item = Secret> {
    let lies =
        |number| (1..=LIE_TRIES).map(move |lie| Secret::new(number, Range::CLASSIC, Some(lie)));
    (1..=300).flat_map(lies).flatten()
}

/// The numbers of the secrets that would have given these hints.
fn possible(hints: &[(u16, Hint)]) -> BTreeSet<u16> {
    let fits = |secret: &Secret| {
        hints
            .iter()
            .enumerate()
            .all(|(earlier, &(guess, hint))| secret.hint(guess, earlier) == hint)
    };
    every_secret().filter(fits).map(Secret::number).collect()
}

fn heeds(number: u16, hints: &[(u16, Hint)]) -> bool {
    hints
        .iter()
        .all(|&(guess, hint)| Hint::true_of(number, guess) == hint)
}

fn numbers(windows: &[Interval]) -> BTreeSet<u16> {
    windows
        .iter()
        .flat_map(|window| window.low..=window.high)
        .collect()
}

fn check_left(left: &NumbersLeft, hints: &[(u16, Hint)]) {
    let likely = numbers(&left.likely);
    let unlikely = numbers(&left.unlikely);
    assert_eq!(&likely | &unlikely, possible(hints), "{hints:?}");
    if !unlikely.is_empty() {
        assert!(
            likely.iter().all(|&number| heeds(number, hints)),
            "{hints:?}"
        );
    }
    assert!(
        !unlikely.iter().any(|&number| heeds(number, hints)),
        "{hints:?}"
    );
}

fn check(round: &Round) {
    let hints = round.hints();
    check_left(&NumbersLeft::after(round, round.tries().len()), &hints);

    let can_all_be_true = |hints: &[_]| (1..=300).any(|number| heeds(number, hints));
    match Clash::in_round(round) {
        Some(clash @ Clash(one, other)) => {
            let may_lie = |index: usize| {
                possible(&hints)
                    .iter()
                    .any(|&number| !heeds(number, &[hints[index]]))
            };
            assert!(
                one == other || !can_all_be_true(&[hints[one], hints[other]]),
                "{hints:?}"
            );
            assert!(
                may_lie(one) && may_lie(other) && clash.has(round.lie_told().unwrap()),
                "{hints:?}"
            );
        }
        None => assert!(round.is_won() || can_all_be_true(&hints), "{hints:?}"),
    }
    for item in tries::list_tries(round) {
        let is_false = !heeds(round.secret().number(), &[(item.guess, item.hint)]);
        assert_eq!(item.is_lie, is_false && round.is_over());
    }
}

#[test]
fn it_holds_along_good_play_against_every_secret_and_lie() {
    let mut seen = BTreeSet::new();
    for secret in every_secret() {
        let played = strategy::good_play(&round(secret.number(), secret.lie(), &[]));
        for count in 0..=played.tries().len() {
            let so_far = round(secret.number(), secret.lie(), &played.tries()[..count]);
            if seen.insert(format!("{:?}", so_far.hints())) {
                check(&so_far);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn it_holds_of_any_play_and_of_its_review(
        number in prop_oneof![1..=3u16, 1..=300u16, 298..=300u16],
        lie in 1..=LIE_TRIES,
        offsets in prop::collection::vec(prop_oneof![-3..=3i16, -150..150i16], 0..=15),
    ) {
        let guess = |offset: &i16| number.saturating_add_signed(*offset).clamp(1, 300);
        let played = round(number, Some(lie), &Vec::from_iter(offsets.iter().map(guess)));
        check(&played);
        for tries in 1..=played.tries().len() {
            check_left(&NumbersLeft::after(&played, tries), &played.hints()[..tries]);
        }
    }
}
