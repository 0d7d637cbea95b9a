//! Settings, and what the games make of them.

use rules::settings::{CONTRAST, Contrast, HARD, MARK_CONTRADICTIONS, SHARE_IN_WORDS};
use rules::testing::MISSES;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::Tab;
use crate::ui::Panel;

fn switches(tab: &Tab, state: &str) -> Vec<String> {
    tab.panel(Panel::Settings)
        .texts(&format!("[role=switch][aria-{state}=true]"))
}

#[test]
fn hard_mode_names_the_clue_and_can_only_be_left() {
    let tab = Tab::against("carro");
    tab.store().choose(HARD, true);
    tab.play("corar cargo");
    assert_eq!(tab.message(), "Modo difícil: a palavra precisa ter dois R");

    let tab = tab.reloaded();
    assert_eq!(switches(&tab, "checked"), ["Modo difícil"]);
    ["Ajustes", "Modo difícil", "Fechar"]
        .into_iter()
        .for_each(|name| tab.click(name));
    tab.play("cargo");
    assert_eq!(tab.rows(0), ["CORAR GYGYY", "CARGO GGG-G"]);
    assert_eq!(switches(&tab, "disabled"), ["Modo difícil"]);
    assert!(switches(&tab, "checked").is_empty());
}

#[test]
fn the_label_of_a_finished_game_is_its_own() {
    for is_hard in [false, true] {
        let tab = Tab::against("carro");
        tab.store().choose(HARD, is_hard);
        tab.win();
        tab.store().choose(HARD, !is_hard);
        assert_eq!(tab.screen().has(".about .badge"), is_hard);
    }
}

#[test]
fn contradictions_are_marked_only_when_asked_for() {
    let tab = Tab::against("termo");
    tab.play("torta");
    tab.enter("tampo");
    assert!(!tab.screen().has("[data-contradicts]"));
    tab.store().choose(MARK_CONTRADICTIONS, true);
    assert_eq!(tab.screen().texts("[data-contradicts]"), ["A", "M"]);
}

#[test]
fn the_contrast_switch_and_the_share_follow_what_the_player_sees() {
    let tab = Tab::against("termo");
    tab.platform.machine().asks_for_contrast = true;
    tab.play("torta termo");
    assert_eq!(switches(&tab, "checked"), ["Alto contraste"]);
    assert!(tab.shared().contains("🟦🟧🟦"));

    tab.store().choose(CONTRAST, Contrast::Plain);
    assert!(switches(&tab, "checked").is_empty());
    assert!(tab.shared().contains("🟩🟨🟩"));

    tab.store().choose(SHARE_IN_WORDS, true);
    assert!(tab.shared().contains("acertei em 2 de 6") && !tab.shared().contains('🟩'));
}

#[test]
fn giving_up_is_a_loss_that_shows_the_answers_and_travels() {
    for (hash, guesses) in [("#/palavra/diaria", 0), ("#/palavra/2", 1)] {
        let tab = Tab::open(hash);
        MISSES[..guesses].iter().for_each(|guess| tab.send(guess));
        assert_eq!(tab.panel(Panel::Settings).button("DESISTIR"), Some(true));
        tab.give_up();

        for tab in [&tab, &tab.reloaded()] {
            assert_eq!(tab.outcome().unwrap(), "Você perdeu");
            assert_eq!(tab.screen().all("[data-missed]").len(), guesses + 1);
            let counted = if guesses == 0 {
                ["0", "–"]
            } else {
                ["1", "0%"]
            };
            assert_eq!(tab.figures(["games", "won"]), counted);
            assert_eq!(tab.panel(Panel::Settings).button("DESISTIR"), None);
        }
        assert_eq!(
            Tab::open("#/hoje").import(&tab.export()),
            "1 partida adicionada."
        );
        assert_eq!(Tab::open(&tab.shared_hash()).answers(), tab.answers());
    }
}

#[test]
fn giving_up_spares_the_win_and_the_new_game_of_another_tab() {
    let first = Tab::open("#/palavra");
    first.play("aulas");
    let second = first.reloaded();
    first.win();
    first.click("NOVA PARTIDA");
    ["Ajustes", "DESISTIR", "SIM, DESISTIR"]
        .into_iter()
        .for_each(|name| second.click(name));
    for tab in [first.reloaded(), second] {
        assert_eq!((tab.answers(), tab.outcome()), (first.answers(), None));
        assert_eq!(tab.figures(["games", "won"]), ["1", "100%"]);
    }
}
