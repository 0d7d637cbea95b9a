//! What is typed before the word lists come belongs to the puzzle that was on screen.

use rules::testing::noon;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, challenge_hash, device};

const DAILY: &str = "#/palavra/diaria";

fn assert_untouched(tab: &Tab) {
    assert!(tab.screen().has("[data-ready]"));
    assert_eq!((tab.rows(0), tab.outcome()), (vec![], None));
}

#[test]
fn it_is_shown_as_waiting_and_never_played_in_another() {
    let termo = challenge_hash("termo");
    let carta = challenge_hash("carta");
    for (from, to) in [
        ("#/palavra", DAILY),
        ("#/palavra/diaria/3", "#/palavra/diaria/4"),
        (&termo, &carta),
    ] {
        let tab = Tab::loading(device(), from);
        tab.play("carta");
        tab.enter("si");
        assert_eq!(tab.screen_while_loading().text("tr.waiting"), "CARTA");
        tab.visit(to);
        assert_untouched(&tab);
    }
}

#[test]
fn it_does_not_outlive_its_day() {
    let tab = Tab::loading(device(), DAILY);
    tab.play("carta");
    tab.go_to_day(26);
    assert_untouched(&tab);

    let platform = tab.platform.new_tab(DAILY);
    platform.type_on_frame(noon(25), "sinal\n");
    assert_untouched(&Tab::start(platform));
}

#[test]
fn a_link_to_a_future_day_takes_none() {
    let tab = Tab::after_typing("#/palavra/diaria/26", "carta\nsi");
    assert_eq!(
        tab.screen_while_loading().text(".obstacle h2"),
        "Esse dia ainda não chegou"
    );
    tab.go_to_day(26);
    assert_untouched(&tab);
}
