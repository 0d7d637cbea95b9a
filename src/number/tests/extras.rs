//! Tries, ranges, recorded wins and the review.

use leptos::prelude::*;

use super::screens::Table;
use crate::number::round::Range;
use crate::number::view::review::ReviewPage;
use crate::platform::Remote;
use crate::testing::native::{Screen, settle};

fn guess(table: &Table, guesses: &str) {
    guesses.split(' ').for_each(|text| _ = table.state.submit(text));
}

#[test]
fn the_tries_and_the_window_follow_the_guesses() {
    let table = Table::with_secret(40);
    assert_eq!(table.screen().texts(".progress p"), ["de 1 a 300", "Nenhuma tentativa"]);
    guess(&table, "150 150 400 abc 20");
    assert_eq!(table.screen().texts(".progress p"), ["de 21 a 149", "2 tentativas: 150, 20"]);
    assert_eq!(table.screen().button("ANALISAR"), None);
    guess(&table, "40");
    assert_eq!(table.screen().button("ANALISAR"), Some(true));
}

#[test]
fn another_range_is_asked_of_the_api_and_sets_the_maximum() {
    let table = Table::with_secret(40);
    table.state.change_range(Range::CLASSIC);
    table.state.change_range(Range::ALL[0]);
    table.draw(100);
    assert_eq!(table.host.requests()[1..], [Remote::Rand { min: 1, max: 100 }]);
    guess(&table, "101");
    assert_eq!(table.reads(), "Máximo 100! [101]");
}

#[test]
fn a_reply_for_the_range_before_is_not_used() {
    let table = Table::loading();
    table.state.change_range(Range::ALL[2]);
    settle();
    table.draw(15);
    assert!(!table.state.submit("15"));
    table.draw(999);
    guess(&table, "999");
    assert_eq!(table.reads(), "Você acertou!!! [999]");
}

#[test]
fn each_win_is_recorded_once_and_practice_is_marked() {
    let table = Table::with_secret(40);
    guess(&table, "40 40");
    table.state.new_game();
    table.reply(502, "");
    table.state.start_practice();
    guess(&table, &table.state.secret().unwrap().number().to_string());
    assert_eq!(Vec::from_iter(table.state.wins().iter().map(|win| win.is_practice)), [false, true]);
}

#[test]
fn the_review_sets_the_round_beside_halving_and_names_wasted_guesses() {
    let table = Table::with_secret(75);
    guess(&table, "100 200 75");
    let screen = Screen::of(|| view! { <ReviewPage round=table.state.round().unwrap() /> });
    assert_eq!(screen.texts("li b"), ["100", "200", "75", "150", "75"]);
    assert_eq!(screen.text(".advice"), "O 200 já estava descartado pelas dicas.");
}
