//! Where the focus goes.
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::Tab;

#[test]
fn a_guess_leaves_the_focus_in_the_field() {
    let tab = Tab::with_secret(15);
    tab.enter("29");
    tab.click("ENVIAR");
    assert_eq!(tab.message(), "É menor");
    assert!(tab.is_focused(&tab.field()));
}

#[test]
fn a_win_moves_the_focus_to_new_game_and_back() {
    let tab = Tab::with_secret(15);
    tab.send("15");
    assert!(tab.is_focused(&tab.control("NOVA PARTIDA")));
    tab.click("NOVA PARTIDA");
    assert!(tab.is_focused(&tab.field()));
}

#[test]
fn an_error_leads_on_to_practice() {
    let tab = Tab::open("#/");
    tab.reply(502, "");
    assert!(tab.is_focused(&tab.control("NOVA PARTIDA")));
    tab.click("JOGAR SEM CONEXÃO");
    assert!(tab.is_focused(&tab.field()));
}
