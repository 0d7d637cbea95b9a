//! Hoje.

use rules::Mode;
use rules::stats::StartingBalance;
use rules::testing::{MISSES, noon};
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, device};

const TODAY: &str = "#/hoje";
const DAILY: &str = "#/palavra/diaria";

#[test]
fn it_shows_each_puzzle_and_next_time_leads_through_those_that_were_finished() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, 24..=25);
    tab.win_days("#/numero/detetive/diaria", [25]);
    tab.visit("#/palavra/2/diaria");
    tab.play("aulas");
    tab.visit("#/palavra/4/diaria");
    tab.play(&MISSES.join(" "));
    tab.visit(TODAY);

    let screen = tab.screen();
    assert_eq!(
        screen.texts("[data-testid=today] small"),
        [
            "Acertou de primeira",
            "Acertou de primeira",
            "Na 2ª tentativa",
            "Perdeu"
        ]
    );
    assert_eq!(screen.text(".streak"), "2 dias seguidos");
    assert_eq!(
        screen.texts("[data-done] h2"),
        ["Palavra", "Detetive", "4 palavras"]
    );
    assert_eq!(screen.text(".today .primary"), "COMPARTILHAR");

    tab.go_to_day(27);
    assert!(!tab.screen().has("[data-done]"));
    assert_eq!(tab.screen().button("COMPARTILHAR"), None);
    assert_eq!(tab.screen().attrs(".hero", "href"), [DAILY]);
}

#[test]
fn someone_who_plays_only_words_is_never_led_to_the_number() {
    let tab = Tab::open(TODAY);
    ["#/palavra/2/diaria", DAILY]
        .iter()
        .for_each(|hash| tab.win_days(hash, [24]));
    tab.go_to_day(25);
    tab.visit(TODAY);
    assert_eq!(tab.screen().attrs(".hero", "href"), [DAILY]);
    for (hash, next) in [
        ("#/palavra/2/diaria", "JOGAR PALAVRA"),
        (DAILY, "VER MEU DIA"),
    ] {
        tab.win_days(hash, [25]);
        assert_eq!(tab.screen().text(".lead .primary"), next);
    }
    tab.visit(TODAY);
    assert_eq!(
        tab.screen()
            .texts(".greeting h1, .today .primary, .countdown"),
        ["Boa tarde", "COMPARTILHAR", "Novos jogos em 12 h"]
    );
    ["#/palavra/4/diaria", "#/numero/detetive/diaria"]
        .iter()
        .for_each(|hash| tab.win_days(hash, [25]));
    tab.visit(TODAY);
    assert_eq!(tab.screen().text(".greeting h1"), "Dia completo!");
}

#[test]
fn a_late_win_keeps_any_number_of_days_and_an_end_is_told_only_when_it_is_too_late() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, 20..=21);
    for (today, days) in [(23, 2), (25, 4)] {
        tab.go_to_day(today);
        tab.visit(TODAY);
        assert_eq!(
            tab.screen().text(".streak"),
            format!("{days} dias seguidos")
        );
        let offer = tab.screen().attrs(".mend", "href").concat();
        assert_eq!(offer, format!("{DAILY}/{}", today - 1));
        tab.win_days(&offer, [today]);
        tab.win_days(DAILY, [today]);
    }
    tab.visit(TODAY);
    assert_eq!(
        tab.screen().texts(".streak:not(:empty), .strip"),
        ["6 dias seguidos"]
    );
    tab.go_to_day(28);
    assert_eq!(
        tab.screen().texts(".streak:not(:empty), .strip"),
        ["Seu recorde: 6 dias. Bora recomeçar?"]
    );
}

#[test]
fn a_rescue_leads_to_the_longest_streak_at_risk_and_then_to_any_other() {
    let tab = Tab::open(DAILY);
    let balance = StartingBalance::from_typed(["", "", "400", ""], [""; 10], None, noon(23));
    tab.store()
        .set_starting_balance(Mode::USUAL_DAILY, balance.unwrap());
    for hash in [DAILY, "#/palavra/2/diaria", "#/numero/detetive/diaria"] {
        tab.win_days(hash, [23]);
    }
    tab.go_to_day(25);
    tab.visit(TODAY);
    assert_eq!(
        tab.screen().text(".mend"),
        "Sua sequência de 401 dias está em risco. Acerte a palavra de ontem."
    );
    tab.click("Sua sequência");
    tab.win();
    assert_eq!(tab.screen().text("[data-testid=streak]"), "402");
    tab.click("JOGAR O DETETIVE DE ONTEM");
    tab.win();
    tab.visit(TODAY);
    assert!(
        tab.screen()
            .text(".mend")
            .starts_with("Sua sequência de 1 dia em 2 palavras")
    );
}

#[test]
fn a_result_at_risk_leads_to_yesterday_and_a_loss_there_has_no_streak_beside_it() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [22, 23, 25]);
    assert!(
        tab.screen()
            .text("#score")
            .contains("2 dias seguidos, em risco")
    );
    tab.click("JOGAR A PALAVRA DE ONTEM");
    tab.play(&MISSES[..6].join(" "));
    assert!(tab.screen().has("#score [hidden] [data-testid=streak]"));
}

#[test]
fn a_balance_with_no_streak_spares_no_day() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [22, 23]);
    for games in ["", "50"] {
        let balance = StartingBalance::from_typed([games, "", "", ""], [""; 10], None, noon(25));
        tab.store()
            .set_starting_balance(Mode::USUAL_DAILY, balance.unwrap());
        tab.win_days(DAILY, [26]);
        assert_eq!(tab.figures(["record"]), ["2"]);
    }
}

#[test]
fn losing_every_usual_game_is_no_party_and_shows_the_way_to_keep_the_streak() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, 23..=24);
    tab.go_to_day(25);
    tab.visit(DAILY);
    tab.play(&MISSES[..6].join(" "));
    tab.visit(TODAY);
    let screen = tab.screen();
    assert!(!tab.day_text().contains('🔥'));
    assert!(
        screen
            .text(".mend")
            .starts_with("Sua sequência de 2 dias está em risco. Acerte")
    );
    assert!(screen.attrs(".mend", "href")[0].ends_with("/25"));
}

#[test]
fn a_brought_streak_goes_on_and_never_doubles() {
    let tab = Tab::open(DAILY);
    let balance =
        StartingBalance::from_typed(["500", "90", "400", "400"], [""; 10], None, noon(25));
    tab.store()
        .set_starting_balance(Mode::USUAL_DAILY, balance.unwrap());
    tab.win();
    assert_eq!(tab.screen().text("[data-testid=streak]"), "401");

    let elsewhere = Tab::open(DAILY);
    for tab_that_imports in [&tab, &elsewhere, &elsewhere] {
        tab_that_imports.import(&tab.export());
        let figures = tab_that_imports.figures(["games", "streak", "record"]);
        assert_eq!(figures, ["501", "401", "401"]);
    }
    elsewhere.visit("#/historico");
    assert!(
        elsewhere
            .screen()
            .text("main")
            .contains("Trazido de outro jogo: 500 partidas, 90%")
    );
}

#[test]
fn a_copy_is_suggested_once_when_there_is_a_streak_to_lose() {
    let device = device();
    device.machine().user_agent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Safari/604.1";
    let tips_on_day = |day| {
        let tab = Tab::on(device, DAILY);
        tab.win_days(DAILY, [day]);
        [
            tab.screen().texts(".tip"),
            Tab::on(device, TODAY).screen().texts(".tip"),
        ]
        .concat()
    };
    let [first, second, third] = [25, 26, 27].map(tips_on_day);
    assert_eq!([first.len(), second.len(), third.len()], [0, 1, 0]);
    assert!(second[0].starts_with("Este navegador apaga dados após 7 dias"));
}

#[test]
fn storage_is_made_persistent_after_a_first_result_unless_that_would_prompt() {
    for (user_agent, is_silent) in [("Chrome/120", true), ("Firefox/120", false)] {
        let device = device();
        device.machine().user_agent = user_agent;
        let tab = Tab::on(device, "#/historico");
        assert!(!device.machine().is_persistent);
        tab.win_days(DAILY, [25]);
        tab.screen();
        assert_eq!(device.machine().is_persistent, is_silent);
    }
}
