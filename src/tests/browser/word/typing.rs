//! Typing, clicks, focus and real storage, in a real DOM.

use std::collections::BTreeSet;

use leptos::prelude::document;
use rules::settings::VIBRATE;
use rules::testing::MISSES;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test as test;
use web_sys::{
    CompositionEvent, CompositionEventInit, Element, KeyboardEvent, KeyboardEventInit,
    MutationObserver, MutationObserverInit, MutationRecord,
};

use crate::testing::{Tab, settle};

/// Sends a keydown to the focused element, and says whether the page prevented its default.
fn press(key: &str, configure: fn(&KeyboardEventInit)) -> bool {
    let init = KeyboardEventInit::new();
    init.set_key(key);
    init.set_bubbles(true);
    init.set_cancelable(true);
    configure(&init);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    document()
        .active_element()
        .unwrap()
        .dispatch_event(&event)
        .unwrap();
    settle();
    event.default_prevented()
}

/// The element of each mutation.
struct Changes(Vec<Element>);

impl Changes {
    fn of_click(tab: &Tab, name: &str) -> Self {
        let observer = MutationObserver::new(Closure::once_into_js(|| ()).unchecked_ref()).unwrap();
        let init = MutationObserverInit::new();
        init.set_subtree(true);
        init.set_attributes(true);
        init.set_child_list(true);
        init.set_character_data(true);
        observer.observe_with_options(tab.root(), &init).unwrap();
        tab.click(name);
        let records = observer.take_records();
        observer.disconnect();
        let nodes = records
            .iter()
            .filter_map(|it| it.unchecked_into::<MutationRecord>().target());
        Self(
            nodes
                .filter_map(|node| {
                    node.dyn_into()
                        .map_or_else(|text| text.parent_element(), Some)
                })
                .collect(),
        )
    }

    fn count_in(&self, selector: &str) -> usize {
        self.within(selector).count()
    }

    /// An `attribute` of each element of that kind that changed, or had a change within.
    fn owners(&self, selector: &str, attribute: &str) -> BTreeSet<String> {
        self.within(selector)
            .filter_map(|owner| owner.get_attribute(attribute))
            .collect()
    }

    fn within(&self, selector: &str) -> impl Iterator<Item = Element> {
        self.0
            .iter()
            .filter_map(move |element| element.closest(selector).unwrap())
    }
}

fn compose(tab: &Tab, event: &str, data: &str) {
    let init = CompositionEventInit::new();
    init.set_data(data);
    init.set_bubbles(true);
    tab.field()
        .dispatch_event(&CompositionEvent::new_with_event_init_dict(event, &init).unwrap())
        .unwrap();
}

#[test]
fn the_field_and_the_keys_feed_one_draft() {
    let tab = Tab::against("termo");
    tab.click("T");
    tab.input(&tab.field(), "torta", "orta");
    assert_eq!(tab.screen().text(".current"), "TORTA");
    tab.click("S");
    assert_eq!(tab.field().value(), "torta");

    press("Enter", |_| ());
    assert_eq!(tab.rows(0), ["TORTA GYG--"]);
    assert_eq!(
        [tab.screen().text(".current"), tab.field().value()],
        ["", ""]
    );

    tab.click("A");
    tab.click("LIMPAR");
    assert_eq!(tab.field().value(), "");
}

#[test]
fn a_dead_key_is_left_alone_until_it_has_its_letter() {
    let tab = Tab::against("termo");
    tab.input(&tab.field(), "maç", "maç");
    compose(&tab, "compositionstart", "");
    tab.input(&tab.field(), "maç~", "~");
    assert_eq!(
        [tab.field().value(), tab.screen().text(".current")],
        ["maç~", "MAÇ"]
    );
    tab.input(&tab.field(), "maçã", "ã");
    compose(&tab, "compositionend", "ã");
    tab.input(&tab.field(), "maçãs", "s");
    assert_eq!(tab.screen().text(".current"), "MAÇÃS");
}

#[test]
fn keys_work_with_the_focus_elsewhere_but_shortcuts_type_nothing() {
    let tab = Tab::against("termo");
    tab.field().blur().unwrap();
    assert!(!press("c", |key| key.set_ctrl_key(true)));
    assert!(!press("r", |key| key.set_ctrl_key(true)));
    assert!(!press("r", |key| key.set_meta_key(true)));
    press("Ç", |key| key.set_shift_key(true));
    assert_eq!(tab.screen().text(".current"), "Ç");
    assert!(tab.is_focused(&tab.field()));
}

#[test]
fn the_results_main_action_takes_the_focus_after_a_win_and_after_a_loss() {
    for (guesses, outcome) in [(&["termo"][..], "Excelente"), (&MISSES[..6], "Você perdeu")] {
        let tab = Tab::against("termo");
        for guess in guesses {
            tab.send(guess);
        }
        assert_eq!(tab.screen().text("#outcome"), outcome);
        assert!(tab.is_focused(&tab.find("[data-testid=result] .primary")));

        tab.click("NOVA PARTIDA");
        assert!(tab.is_focused(&tab.field()));
    }
}

#[test]
fn a_key_press_and_a_move_touch_only_what_changes() {
    let tab = Tab::against("termo carta sinal mamão");
    tab.send("aulas");
    tab.send("fugiu");
    let tiles = |rows: &[usize], columns: usize| -> BTreeSet<String> {
        let rows = (0..4).flat_map(|board| rows.iter().map(move |row| board * 100 + row * 10));
        rows.flat_map(|row| (row..row + columns).map(|id| format!("tile{id}")))
            .collect()
    };

    // The letter's tile, and the next one for the cursor.
    let changes = Changes::of_click(&tab, "P");
    assert_eq!(changes.owners("td", "id"), tiles(&[2], 2));
    assert_eq!(changes.owners("[data-key]", "data-key"), BTreeSet::new());
    // On each board: the letter, the cursor off and on, and both tiles' ids off and on.
    assert_eq!(changes.count_in(".boards"), 4 * 7);

    // The played row, the cursor below it, and every key of the word but U, which says nothing new.
    tab.input(&tab.field(), "pauta", "auta");
    let changes = Changes::of_click(&tab, "ENVIAR");
    assert_eq!(
        changes.owners("td", "id"),
        &tiles(&[2], 5) | &tiles(&[3], 1)
    );
    assert_eq!(
        Vec::from_iter(changes.owners("[data-key]", "data-key")),
        ["a", "p", "t"]
    );
}

#[test]
fn keys_vibrate_only_once_that_is_set() {
    let tab = Tab::against("termo");
    tab.click("A");
    tab.store().choose(VIBRATE, true);
    tab.click("B");
    assert_eq!(tab.platform.machine().vibrations, 1);
}

#[test]
fn a_dialog_goes_with_its_game() {
    let tab = Tab::open("#/palavra/diaria");
    tab.click("Ajustes");
    tab.click("DESISTIR");
    assert_eq!(tab.screen().all("dialog[open]").len(), 2);
    tab.go_to_day(26);
    assert_eq!(
        (
            tab.screen().has("dialog"),
            tab.screen().text("[data-testid=day]")
        ),
        (false, "#26".into())
    );
    assert_eq!(tab.platform.stored("palpite.word.losses"), "");
}
