//! ANALISAR.

use futures::executor::block_on;
use leptos::prelude::*;
use rules::testing::{game, lexicon};
use rules::word::Speller;
use rules::word::coach::review;

use crate::review::WordReport;
use crate::testing::Tab;
use crate::testing::{Screen, start_runtime};
use crate::ui::Panel;

fn report(answers: &str, guesses: &str) -> Screen {
    start_runtime();
    let review = block_on(review(&game(answers, guesses), lexicon(), async || ()));
    let speller = Speller {
        lexicon: lexicon(),
        chosen: Default::default(),
    };
    Screen::of(|| view! { <WordReport review speller /> })
}

#[test]
fn a_review_is_offered_only_after_the_game() {
    for (tab, guess) in [
        (Tab::against("termo"), "torta"),
        (Tab::with_secret(15), "20"),
    ] {
        tab.play(guess);
        assert_eq!(tab.screen().button("ANALISAR"), None);
        tab.win();
        assert_eq!(tab.screen().button("ANALISAR"), Some(true));
    }
}

#[test]
fn each_guess_has_one_row_and_only_the_move_that_mattered_is_open() {
    let screen = report("termo", "terno pente termo");
    assert!(
        screen
            .text(".advice")
            .starts_with("A jogada que mais pesou foi PENTE")
    );
    assert_eq!(
        screen.texts("[data-testid=review] [data-testid=remaining]"),
        ["2", "2", "1"]
    );
    assert_eq!(screen.texts(".step summary small")[1], "fraca");
    assert!(screen.texts(".step .stack")[1].contains("o N já estava descartado"));
    assert_eq!(
        screen.texts("details[open] > summary > span > b:not([data-testid])"),
        ["PENTE"]
    );
}

#[test]
fn there_is_a_count_for_each_guess_and_board() {
    assert_eq!(
        report("termo carta", "termo porta carta")
            .all("[data-testid=remaining]")
            .len(),
        6
    );
}

#[test]
fn a_number_review_sets_the_round_beside_halving_and_names_wasted_guesses() {
    let tab = Tab::with_secret(75);
    tab.play("100 200 75");
    let screen = tab.panel(Panel::Review);
    assert_eq!(screen.texts("li b"), ["100", "200", "75", "150", "75"]);
    assert_eq!(
        screen.text(".advice"),
        "O 200 já estava descartado pelas dicas."
    );
}
