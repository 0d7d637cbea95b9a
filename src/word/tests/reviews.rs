//! The review, as rendered.

use futures::executor::block_on;
use leptos::prelude::*;

use super::tab::Tab;
use super::{game, lexicon};
use crate::testing::native::{Screen, start_runtime};
use crate::word::coach::review::review;
use crate::word::view::review::Report;

fn report(answers: &str, guesses: &str) -> Screen {
    start_runtime();
    let review = block_on(review(&game(answers, guesses), lexicon().answers(), async || ()));
    Screen::of(|| view! { <Report review lexicon=lexicon() /> })
}

#[test]
fn the_coach_appears_only_after_the_game() {
    let tab = Tab::against("termo");
    tab.play("torta");
    assert_eq!(tab.screen().button("ANALISAR"), None);
    tab.win();
    assert_eq!(tab.screen().button("ANALISAR"), Some(true));
}

#[test]
fn a_careless_guess_is_told_what_it_ignored_and_what_to_play() {
    let screen = report("termo", "terno pente termo");
    assert_eq!(screen.texts("[data-testid=review] [data-testid=remaining]"), ["2", "2", "1"]);
    let details = &screen.texts(".step-board .aside")[1];
    assert!(
        details.contains("Podia ser: TERÇO, TERMO.")
            && details.contains("o N já estava descartado")
    );
    assert!(screen.texts(".advice")[1].starts_with("O treinador jogaria TERÇO"));
}

#[test]
fn there_is_a_count_for_each_guess_and_board() {
    let screen = report("termo carta", "termo porta carta");
    assert_eq!(screen.all("[data-testid=remaining]").len(), 6);
    assert_eq!(screen.all(".coach-boards > div").len(), 2);
}
