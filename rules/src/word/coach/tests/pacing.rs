//! A pause follows each stretch of work, so counting pauses measures a review with no clock.

use std::cell::Cell;

use futures::executor::block_on;

use crate::testing::{game, lexicon};
use crate::word::coach::review::review;

/// Accepted words that rule out little, which leaves the coach the most to search.
const USELESS: [&str; 9] = [
    "sussu", "jujus", "fufus", "vuvus", "gugus", "bubus", "subus", "buzus", "nhuns",
];

fn pauses(answers: &str, guesses: &str) -> usize {
    let pauses = Cell::new(0);
    block_on(review(&game(answers, guesses), lexicon(), async || {
        pauses.set(pauses.get() + 1)
    }));
    pauses.get()
}

#[test]
fn a_typical_review_is_short() {
    assert!(pauses("termo", "sinal corte metro termo") <= 4);
    assert!(
        pauses(
            "termo carta sinal mamão",
            "pirão cesta sinal carta terno termo mamão"
        ) <= 4
    );
}

#[test]
fn a_long_review_pauses_often_and_stays_bounded() {
    for (answers, tries) in [
        ("carta", 6),
        ("carta palma trama calda", 9),
        ("abacá reajo falam calem", 9),
    ] {
        let pauses = pauses(answers, &USELESS[..tries].join(" "));
        assert!((8..=20).contains(&pauses), "{answers}: {pauses}");
    }
}
