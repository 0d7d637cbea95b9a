//! Inputs for property tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::word::Word;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Text made of `parts`, with any character now and then.
pub fn text_of(parts: &'static [&str]) -> impl Strategy<Value = String> {
    let part = prop_oneof![15 => select(parts).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(part, 0..10).prop_map(|parts| parts.concat())
}

/// One of `lines` with a few characters put in or swapped.
pub fn mangled(lines: &'static [&str]) -> impl Strategy<Value = String> {
    let patch = text_of(&[" ", "-", "9", "0", "a", ":", ","]);
    (
        select(lines),
        any::<prop::sample::Index>(),
        0..2usize,
        patch,
    )
        .prop_map(|(line, at, cut, patch)| {
            let at = at.index(line.len());
            [&line[..at], &patch, &line[at + cut..]].concat()
        })
}

/// Made of three letters only, so that most have repeats.
pub fn crowded_word() -> impl Strategy<Value = Word> {
    prop::array::uniform5(prop::char::range('a', 'c'))
        .prop_map(|letters| Word::from_chars(letters.into_iter()).unwrap())
}
