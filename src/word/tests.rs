//! Typing, clicks, focus and real storage, in a real DOM.

use leptos::prelude::*;
use rules::testing::{MISSES, WORD_LISTS, challenge, game};
use rules::word::route::WordRoute;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CompositionEvent, CompositionEventInit, InputEvent, InputEventInit};

use crate::platform::{Browser, Fake};
use crate::services::Services;
use crate::storage::Store;
use crate::testing::browser::{Page, settle};
use crate::word::saves::Saves;
use crate::word::{WordGame, WordState};

async fn against(answers: &str) -> Page {
    let host =
        Fake::new(&WordRoute::Challenge(challenge(answers), Default::default(), None).hash());
    let page =
        Page::mount(move || view! { <WordGame state=WordState::new(Services::new(host)) /> }).await;
    host.reply(200, WORD_LISTS);
    settle().await;
    page
}

/// Leaves `value` in the field, as the browser would after inserting `data`.
async fn input(page: &Page, value: &str, data: &str) {
    page.field().set_value(value);
    let init = InputEventInit::new();
    init.set_data(Some(data));
    init.set_bubbles(true);
    page.field()
        .dispatch_event(&InputEvent::new_with_event_init_dict("input", &init).unwrap())
        .unwrap();
    settle().await;
}

fn compose(page: &Page, event: &str, data: &str) {
    let init = CompositionEventInit::new();
    init.set_data(data);
    init.set_bubbles(true);
    page.field()
        .dispatch_event(&CompositionEvent::new_with_event_init_dict(event, &init).unwrap())
        .unwrap();
}

async fn play(page: &Page, guess: &str) {
    input(page, guess, guess).await;
    page.click("ENVIAR").await;
}

#[wasm_bindgen_test]
async fn the_field_and_the_keys_feed_one_draft() {
    let page = against("termo").await;
    page.click("T").await;
    input(&page, "torta", "orta").await;
    assert_eq!(page.text(".current"), "TORTA");
    page.click("S").await;
    assert_eq!(page.field().value(), "torta");

    page.press("Enter", |_| ()).await;
    let marks =
        page.all("td[data-mark]").into_iter().map(|cell| cell.get_attribute("data-mark").unwrap());
    assert_eq!(Vec::from_iter(marks), ["correct", "present", "correct", "absent", "absent"]);
    assert_eq!([page.text(".current"), page.field().value()], ["", ""]);

    page.click("A").await;
    page.click("LIMPAR").await;
    assert_eq!(page.field().value(), "");
}

#[wasm_bindgen_test]
async fn a_dead_key_is_left_alone_until_it_has_its_letter() {
    let page = against("termo").await;
    input(&page, "maç", "maç").await;
    compose(&page, "compositionstart", "");
    input(&page, "maç~", "~").await;
    assert_eq!([page.field().value(), page.text(".current")], ["maç~", "MAÇ"]);
    input(&page, "maçã", "ã").await;
    compose(&page, "compositionend", "ã");
    input(&page, "maçãs", "s").await;
    assert_eq!(page.text(".current"), "MAÇÃS");
}

#[wasm_bindgen_test]
async fn keys_work_with_the_focus_elsewhere_but_shortcuts_type_nothing() {
    let page = against("termo").await;
    page.field().blur().unwrap();
    assert!(!page.press("c", |key| key.set_ctrl_key(true)).await);
    assert!(!page.press("r", |key| key.set_ctrl_key(true)).await);
    assert!(!page.press("r", |key| key.set_meta_key(true)).await);
    page.press("Ç", |key| key.set_shift_key(true)).await;
    assert_eq!(page.text(".current"), "Ç");
    assert!(page.is_focused(&page.field()));
}

#[wasm_bindgen_test]
async fn the_result_takes_the_focus_after_a_win_and_after_a_loss() {
    for (guesses, outcome) in [(&["termo"][..], "Excelente"), (&MISSES[..6], "Você perdeu")] {
        let page = against("termo").await;
        for guess in guesses {
            play(&page, guess).await;
        }
        assert_eq!(page.text("#outcome"), outcome);
        assert!(page.is_focused(&page.find("[data-testid=result]")));

        page.click("NOVA PARTIDA").await;
        assert!(page.is_focused(&page.field()));
    }
}

#[wasm_bindgen_test]
async fn a_game_comes_back_from_real_storage() {
    let owner = Owner::new();
    let game = game("termo", "torta");
    owner.with(|| Saves(Store::new(&Browser)).keep(&game));
    assert_eq!(owner.with(|| Saves(Store::new(&Browser)).find(game.puzzle())), Some(game));
}
