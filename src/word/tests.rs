//! Typing, clicks, focus and real storage, in a real DOM.

use std::collections::BTreeSet;

use leptos::prelude::*;
use rules::links::WordRoute;
use rules::settings::VIBRATE;
use rules::testing::{MISSES, WORD_LISTS, challenge, noon};
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CompositionEvent, CompositionEventInit};

use crate::platform::{Event, Fake};
use crate::storage::Store;
use crate::testing::browser::{Page, settle};

fn device_against(answers: &str) -> &'static Fake {
    Fake::new(&WordRoute::Challenge(challenge(answers), Default::default(), None).hash())
}

async fn against(answers: &str) -> Page {
    open(device_against(answers)).await
}

async fn open(platform: &'static Fake) -> Page {
    let page = Page::mount(platform).await;
    platform.reply(200, WORD_LISTS);
    settle().await;
    page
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
    page.input(guess, guess).await;
    page.click("ENVIAR").await;
}

#[wasm_bindgen_test]
async fn the_field_and_the_keys_feed_one_draft() {
    let page = against("termo").await;
    page.click("T").await;
    page.input("torta", "orta").await;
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
    page.input("maç", "maç").await;
    compose(&page, "compositionstart", "");
    page.input("maç~", "~").await;
    assert_eq!([page.field().value(), page.text(".current")], ["maç~", "MAÇ"]);
    page.input("maçã", "ã").await;
    compose(&page, "compositionend", "ã");
    page.input("maçãs", "s").await;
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
async fn the_results_main_action_takes_the_focus_after_a_win_and_after_a_loss() {
    for (guesses, outcome) in [(&["termo"][..], "Excelente"), (&MISSES[..6], "Você perdeu")] {
        let page = against("termo").await;
        for guess in guesses {
            play(&page, guess).await;
        }
        assert_eq!(page.text("#outcome"), outcome);
        assert!(page.is_focused(&page.find("[data-testid=result] .primary")));

        page.click("NOVA PARTIDA").await;
        assert!(page.is_focused(&page.field()));
    }
}

#[wasm_bindgen_test]
async fn a_key_press_and_a_move_touch_only_what_changes() {
    let page = against("termo carta sinal mamão").await;
    play(&page, "aulas").await;
    play(&page, "fugiu").await;
    let tiles = |rows: &[usize], columns: usize| -> BTreeSet<String> {
        let rows = (0..4).flat_map(|board| rows.iter().map(move |row| board * 100 + row * 10));
        rows.flat_map(|row| (row..row + columns).map(|id| format!("tile{id}"))).collect()
    };

    // The letter's tile, and the next one for the cursor.
    let changes = page.changes(page.click("P")).await;
    assert_eq!(changes.owners("td", "id"), tiles(&[2], 2));
    assert_eq!(changes.owners("[data-key]", "data-key"), BTreeSet::new());
    // On each board: the letter, the cursor off and on, and both tiles' ids off and on.
    assert_eq!(changes.count_in(".boards"), 4 * 7);

    // The played row, the cursor below it, and every key of the word but U, which says nothing new.
    page.input("pauta", "auta").await;
    let changes = page.changes(page.click("ENVIAR")).await;
    assert_eq!(changes.owners("td", "id"), &tiles(&[2], 5) | &tiles(&[3], 1));
    assert_eq!(Vec::from_iter(changes.owners("[data-key]", "data-key")), ["a", "p", "t"]);
}

#[wasm_bindgen_test]
async fn keys_vibrate_only_once_that_is_set() {
    let platform = device_against("termo");
    let page = open(platform).await;
    page.click("A").await;
    Owner::new().with(|| Store::new(platform).choose(VIBRATE, true));
    platform.emit(&Event::Stored(String::new()));
    page.click("B").await;
    assert_eq!(platform.machine().vibrations, 1);
}

#[wasm_bindgen_test]
async fn a_dialog_goes_with_its_game() {
    let platform = Fake::new("#/palavra/diaria");
    let page = open(platform).await;
    page.find("[aria-label=Ajustes]").click();
    settle().await;
    page.click("DESISTIR").await;
    assert_eq!(page.all("dialog[open]").len(), 2);
    platform.set_now(noon(26));
    settle().await;
    assert_eq!((page.all("dialog").len(), page.text("[data-testid=day]")), (0, "#26".into()));
    assert_eq!(platform.stored("palpite.word.losses"), "");
}
