//! Mentiroso.

use rules::number;
use rules::settings::HARD;
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::modes::against;
use crate::testing::{Tab, device};

const DAILY: &str = "#/numero/diaria";
const FIFTEEN_MISSES: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

fn note(tab: &Tab) -> String {
    tab.screen()
        .texts(".readout h2, .note > *:not(:empty)")
        .join(" | ")
}

#[test]
fn it_has_its_name_its_rule_and_fifteen_places_before_the_first_guess() {
    for hash in [DAILY, "#/numero/mentiroso"] {
        let tab = Tab::open(hash);
        assert_eq!(tab.screen().text(".game-name"), "Mentiroso");
        assert!(note(&tab).starts_with("Uma dica é falsa"));
        assert_eq!(tab.screen().all(".slots i").len(), 15);
    }
    assert!(!Tab::with_secret(15).screen().has(".note, .puzzle"));
}

#[test]
fn a_contradiction_is_marked_at_once_and_the_lie_only_at_the_end() {
    let tab = against(210, Some(3));
    tab.play("150 225 188 169 179");
    let lines = || tab.screen().texts("[data-testid=range] p");
    assert_eq!(lines()[0], "de 180 a 187");
    assert!(lines()[1].starts_with("Se uma dica já mentiu") && !tab.screen().has("[data-clash]"));

    tab.play("190");
    let screen = tab.screen();
    assert!(note(&tab).starts_with("Uma destas duas mentiu!"));
    assert_eq!(
        screen.texts("[data-testid=tries] [data-clash]"),
        ["188 menor", "190 maior"]
    );
    assert_eq!(lines(), ["de 180 a 187 ou de 191 a 224", ""]);
    assert_eq!(screen.text(".tries-left"), "Restam 9 tentativas");
    assert!(!screen.has("[data-lie]"));

    tab.play("210");
    assert_eq!(
        note(&tab),
        "Excelente | A 3ª dica mentiu: o número era maior que 188."
    );
    assert_eq!(
        tab.screen().text("[data-testid=tries] [data-lie]"),
        "188 menor, mentira"
    );
    assert_eq!(tab.screen().all("[data-testid=tries] li").len(), 7);
}

#[test]
fn the_fifteenth_miss_loses_for_good_and_shows_the_number() {
    let tab = Tab::open(DAILY);
    tab.play(FIFTEEN_MISSES);
    let elsewhere = Tab::open(DAILY);
    assert_eq!(elsewhere.import(&tab.export()), "1 partida adicionada.");
    for tab in [tab.reloaded(), elsewhere, tab] {
        tab.play("214");
        assert_eq!(tab.reads(), "Você perdeu [214]");
        assert!(tab.screen().has("[data-phase=lost] [data-lie]"));
        assert_eq!(tab.figures(["games", "won", "streak"]), ["1", "0%", "0"]);
    }
}

#[test]
fn a_round_saved_past_the_limit_may_be_finished() {
    let device = device();
    let tries = ["1"; 20].join(",");
    let line = format!("palpite 1\nd25 d25 25 1798200000 - 300 1 214:{tries}\n");
    device.write(number::OPEN.key, &line);
    let tab = Tab::on(device, DAILY);
    tab.play("2 214");
    assert_eq!(
        tab.screen().text(".score"),
        "Acertou em 22 tentativas · 1º dia da sequência"
    );
    assert_eq!(tab.screen().text("[data-testid=streak]"), "1");
}

#[test]
fn hard_mode_hides_the_numbers_left_and_shows_in_the_result_and_the_post() {
    let tab = Tab::open(DAILY);
    tab.store().choose(HARD, true);
    assert!(!tab.screen().has("[data-testid=range]"));
    tab.play("150");
    tab.store().choose(HARD, false);
    let tab = tab.reloaded();
    assert!(!tab.screen().has("[data-testid=range]"));
    tab.win();
    assert_eq!(
        tab.screen().text(".score"),
        "Acertou em 2 de 15, no difícil · 1º dia da sequência"
    );
    let post = tab.shared();
    assert!(post.contains("Mentiroso 2/15*"), "{post}");
}

#[test]
fn hard_mode_cannot_be_taken_up_later_and_leaves_the_plain_game_alone() {
    for (tab, guesses) in [(Tab::open(DAILY), "150"), (Tab::with_secret(15), "")] {
        tab.play(guesses);
        tab.store().choose(HARD, true);
        tab.play("100");
        assert!(tab.screen().has("[data-testid=range]"));
    }
}

#[test]
fn practice_has_statistics_of_its_own() {
    let tab = Tab::open("#/numero/mentiroso");
    tab.reply(502, "");
    tab.click("JOGAR SEM CONEXÃO");
    tab.win();
    assert_eq!(tab.figures(["games"]), ["1"]);
    tab.click("NOVA PARTIDA");
    assert_eq!(tab.figures(["games"]), ["0"]);
}

#[test]
fn whoever_picked_a_number_plays_nothing() {
    let maker = Tab::open("#/desafio");
    maker.visit(&maker.pick("237"));
    assert_eq!(maker.figures(["games"]), ["0"]);
    assert!(maker.screen().has(".own-pick") && !maker.screen().has("main input"));
    assert!(
        maker
            .shared()
            .starts_with("Adivinhe o meu número no Palpite! https://")
    );
    assert_eq!(Tab::open(&maker.shared_hash()).answers(), "237");
}

#[test]
fn a_hint_that_cannot_lie_is_never_named_and_a_near_miss_shows_in_the_post() {
    let tab = Tab::open(DAILY);
    tab.go_to_day(29);
    tab.play("150 225 280 230 235 231 231 231 232 240");
    assert!(note(&tab).starts_with("A dica do "));
    assert_eq!(tab.screen().texts("[data-clash]"), ["235 menor"]);

    let tab = Tab::open(DAILY);
    tab.go_to_day(29);
    tab.play(&FIFTEEN_MISSES.replace("15", "260"));
    assert!(tab.shared().contains("⬜🟨🟥"), "{}", tab.shared());
}

#[test]
fn leaving_hard_mode_is_no_resuming() {
    let tab = Tab::open("#/numero/mentiroso");
    tab.store().choose(HARD, true);
    tab.draw(40);
    tab.play("150");
    ["Ajustes", "Modo difícil", "Fechar"]
        .into_iter()
        .for_each(|name| tab.click(name));
    assert_eq!(tab.screen().text(".cause"), "");
    assert!(
        tab.screen().has("[data-testid=range]")
            && tab.reloaded().screen().has("[data-testid=range]")
    );
}
