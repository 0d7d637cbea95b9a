//! The field, the buttons and the focus, in a real DOM.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::platform::Fake;
use crate::testing::browser::{Page, settle};

async fn open(status: u16, body: &str) -> Page {
    let platform = Fake::new("#/");
    let page = Page::mount(platform).await;
    platform.reply(status, body);
    settle().await;
    page
}

async fn send(page: &Page, text: &str) {
    page.input(text, text).await;
    page.click("ENVIAR").await;
}

#[wasm_bindgen_test]
async fn a_guess_empties_the_field_and_junk_stays() {
    let page = open(200, r#"{"value": 15}"#).await;
    for (typed, message, left) in
        [("29", "É menor", ""), ("1,5", "Digite um número inteiro", "1,5")]
    {
        send(&page, typed).await;
        assert_eq!(page.text("[data-testid=message]"), message);
        assert_eq!(page.field().value(), left);
        assert!(page.is_focused(&page.field()));
    }
}

#[wasm_bindgen_test]
async fn a_win_moves_the_focus_to_new_game_and_back() {
    let page = open(200, r#"{"value": 15}"#).await;
    send(&page, "15").await;
    assert!(page.is_focused(&page.button("NOVA PARTIDA")));
    page.click("NOVA PARTIDA").await;
    assert!(page.is_focused(&page.field()));
}

#[wasm_bindgen_test]
async fn an_error_leads_on_to_practice() {
    let page = open(502, "").await;
    assert!(page.is_focused(&page.button("NOVA PARTIDA")));

    page.click("JOGAR SEM CONEXÃO").await;
    assert_eq!(page.text(".badge"), "Treino");
    assert!(page.is_focused(&page.field()));
}
