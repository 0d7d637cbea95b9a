//! Storage is a round's only owner, whatever other tabs do.

use std::collections::BTreeSet;

use rules::SavedGame;
use rules::number::{Range, Round};
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::platform::Event;
use crate::testing::{Tab, settle};

const PUZZLES: [&str; 3] = [
    "#/numero/mentiroso",
    "#/numero/detetive",
    "#/numero/detetive/diaria",
];

/// The top of the range, by the picker, the top bar, the field and the game's own refusal.
fn ranges_shown(tab: &Tab) -> BTreeSet<String> {
    tab.send("1000");
    let screen = tab.screen();
    let mut texts =
        screen.texts(".picker [aria-pressed=true], .top-bar small, [data-testid=message]");
    texts.extend(screen.attrs("main input", "aria-label"));
    texts.extend(screen.attrs(".number-line", "data-max"));
    texts
        .iter()
        .map(|text| text.rsplit(' ').next().unwrap().replace('!', ""))
        .collect()
}

#[test]
fn a_range_picked_in_another_tab_is_the_one_shown_and_played() {
    let first = Tab::with_secret(15);
    first.play("150");
    first.visit("#/hoje");
    Tab::on(first.platform, "#/").click("1 a 20");
    first.visit("#/");
    first.draw(7);
    assert_eq!(ranges_shown(&first), ["20".to_string()].into());
}

#[test]
fn erasing_starts_a_new_round_in_every_mode() {
    for hash in ["#/"].into_iter().chain(PUZZLES) {
        for is_from_another_tab in [false, true] {
            let tab = Tab::open(hash);
            if tab.platform.open_requests() > 0 {
                tab.draw(15);
            }
            tab.play("1");
            if is_from_another_tab {
                Tab::on(tab.platform, "#/historico").store().erase();
                tab.wake();
            } else {
                tab.store().erase();
            }
            assert_eq!(
                (tab.tries(), tab.reads()),
                (vec![], " [0]".into()),
                "{hash}"
            );
            assert_eq!(tab.store().saves::<Round>().open_games(), []);
        }
    }
}

#[test]
fn a_result_stands_when_a_tab_comes_back_to_its_round() {
    let first = Tab::with_secret(15);
    first.play("100");
    let second = first.reloaded();
    second.play("50 25 20 15");
    second.click("NOVA PARTIDA");
    second.draw(9);
    second.play("9");
    first.play("15");
    let results = Vec::from_iter(first.store().saves::<Round>().results(""));
    assert_eq!(results[0].tries(), [100, 50, 25, 20, 15]);
    assert_eq!(results.len(), 2);
}

#[test]
fn in_any_order_the_range_is_one_results_stand_and_nothing_erased_comes_back() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let first = Tab::open("#/");
        let second = Tab::on(first.platform, "#/");
        let saves = first.store().saves::<Round>();
        let mut results = Vec::new();
        let mut erased = BTreeSet::new();

        for step in 0..60 {
            let [tab, other] = if random.bool() {
                [&first, &second]
            } else {
                [&second, &first]
            };
            // A tab that sleeps hears nothing, and finds out at its next move.
            let other_hears = random.bool();
            let is_on_game = tab.platform.hash() == "#/";
            match random.u8(0..12) {
                0 => tab.visit("#/desafio"),
                1 => {
                    erased.extend(
                        saves
                            .results("")
                            .chain(saves.open_games())
                            .map(|round| round.id()),
                    );
                    results.clear();
                    tab.store().erase();
                    if other_hears {
                        other.platform.emit(&Event::Removed(String::new()));
                    }
                }
                _ if !is_on_game => tab.visit("#/"),
                2 | 3 => tab.click(&random.choice(Range::ALL).unwrap().to_string()),
                _ if tab.screen().button("NOVA PARTIDA").is_some() => tab.click("NOVA PARTIDA"),
                _ => tab.send(&random.u16(1..=3).to_string()),
            }
            if other_hears {
                other.wake();
            }
            for tab in [tab, other] {
                settle();
                if tab.platform.open_requests() > 0 {
                    tab.draw(random.u16(1..=3));
                }
            }

            let context = format!("seed {seed}, step {step}");
            let stored = Vec::from_iter(saves.results(""));
            assert!(stored.starts_with(&results), "{context}");
            assert!(
                stored
                    .iter()
                    .chain(&saves.open_games())
                    .all(|it| !erased.contains(&it.id())),
                "{context}"
            );
            results = stored;
            if tab.screen().button("ENVIAR") == Some(true) {
                tab.send("1000");
                if tab.message().starts_with("Máximo") {
                    assert_eq!(ranges_shown(tab).len(), 1, "{context}");
                }
            }
        }
    }
}
