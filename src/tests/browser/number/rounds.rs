//! A round is never stuck and never lost.

use rules::number;
use rules::number::OPEN;
use rules::settings::DRAW_ON_DEVICE;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, device};

/// An untouched round is not stored, so its secret shows only after a try.
fn win_unseen(tab: &Tab) {
    tab.play("1");
    tab.win();
}

fn label(tab: &Tab) -> String {
    tab.screen().texts(".context .badge").concat()
}

#[test]
fn the_range_and_the_round_survive_a_reload_with_no_request() {
    let tab = Tab::with_secret(15);
    tab.click("1 a 999");
    tab.draw(700);
    tab.play("500");
    let tab = tab.reloaded();
    assert_eq!(
        (tab.reads(), tab.answers()),
        ("É maior [500]".into(), "700".into())
    );
    assert_eq!(tab.platform.requests().len(), 0);
}

#[test]
fn each_range_and_mode_keeps_its_round() {
    let tab = Tab::with_secret(15);
    tab.play("200");
    tab.click("1 a 20");
    tab.draw(7);
    tab.play("3");
    tab.visit("#/numero/mentiroso");
    tab.draw(99);
    tab.visit("#/");
    tab.play("21");
    assert_eq!(
        (tab.reads(), tab.tries()),
        ("Máximo 20! [21]".into(), vec![3])
    );
    tab.click("1 a 300");
    assert_eq!(tab.reads(), "É menor [200]");
    assert_eq!(
        tab.platform.requests(),
        [300, 20, 300].map(|max| format!("/rand?min=1&max={max}"))
    );
}

#[test]
fn another_range_aborts_a_request_that_hangs() {
    let tab = Tab::open("#/");
    tab.click("1 a 999");
    assert_eq!(
        (tab.platform.requests().len(), tab.platform.open_requests()),
        (2, 1)
    );
    tab.draw(999);
    tab.play("999");
    assert_eq!(tab.reads(), "Você acertou!!! [999]");
}

#[test]
fn guesses_sent_early_are_played_in_order_when_the_secret_comes() {
    let tab = Tab::after_typing("#/", "15\n20\n3");
    assert_eq!(tab.field().value(), "3");
    tab.play("30 0");
    tab.draw(100);
    assert_eq!(tab.round().tries(), [15, 20, 30]);
    assert_eq!(tab.reads(), "Mínimo 1! [0]");
}

#[test]
fn two_tabs_play_one_round_and_a_win_stands() {
    let first = Tab::with_secret(15);
    first.play("200");
    let second = first.reloaded();
    second.play("100");
    first.play("15");
    second.play("50");
    assert_eq!(second.round().tries(), [200, 100, 15]);
    assert_eq!(second.figures(["games"]), ["1"]);
}

#[test]
fn practice_is_labelled_and_offered_again_but_a_new_game_asks_the_api() {
    let tab = Tab::open("#/");
    tab.reply(502, "");
    for _ in 0..2 {
        assert_eq!(tab.screen().button("JOGAR SEM CONEXÃO"), Some(true));
        tab.click("JOGAR SEM CONEXÃO");
        assert_eq!((tab.reads(), label(&tab)), (" [0]".into(), "Treino".into()));
        win_unseen(&tab);
        assert_eq!(label(&tab), "Treino");
    }
    assert_eq!(tab.figures(["games"]), ["2"]);
    assert_eq!(tab.platform.requests().len(), 1);

    tab.click("NOVA PARTIDA");
    tab.draw(15);
    assert_eq!(
        (label(&tab), tab.figures(["games"])),
        ("".into(), ["0".into()])
    );
}

#[test]
fn the_setting_draws_every_round_on_the_device_and_says_so() {
    let tab = Tab::open("#/");
    tab.reply(502, "");
    tab.store().choose(DRAW_ON_DEVICE, true);
    assert_eq!(label(&tab), "Sorteado no aparelho");
    win_unseen(&tab);
    let tab = tab.reloaded();
    assert_eq!(
        (label(&tab), tab.platform.requests()),
        ("Sorteado no aparelho".into(), vec![])
    );
    assert_eq!(tab.figures(["games"]), ["1"]);
}

#[test]
fn a_site_with_no_api_has_ordinary_rounds() {
    let device = device();
    device.machine().lacks_rand_api = true;
    let tab = Tab::on(device, "#/");
    win_unseen(&tab);
    assert_eq!((label(&tab), tab.platform.requests()), ("".into(), vec![]));
    assert_eq!(tab.figures(["games"]), ["1"]);
}

#[test]
fn statistics_open_on_the_range_being_played() {
    let tab = Tab::with_secret(15);
    tab.play("20 15");
    assert_eq!(tab.figures(["games", "won"]), ["1", "100%"]);
    tab.click("1 a 20");
    assert_eq!(tab.figures(["games"]), ["0"]);
}

#[test]
fn a_waiting_guess_is_shown_and_saved_and_never_played_in_another_round() {
    let tab = Tab::open("#/");
    tab.play("15 20");
    assert_eq!(tab.screen().text(".cause"), "Aguardando o sorteio: 15, 20");
    tab.draw(100);
    assert_eq!(tab.reloaded().reads(), "É maior [20]");

    let leavings: [fn(&Tab); 4] = [
        |tab| {
            tab.reply(502, "");
            tab.click("NOVA PARTIDA");
            tab.draw(7);
        },
        |tab| {
            tab.reply(502, "");
            tab.click("JOGAR SEM CONEXÃO");
        },
        |tab| {
            tab.click("1 a 20");
            tab.draw(7);
        },
        |tab| tab.visit("#/numero/diaria"),
    ];
    for leave in leavings {
        let tab = Tab::open("#/");
        tab.play("15");
        leave(&tab);
        assert_eq!((tab.tries(), tab.reads()), (vec![], " [0]".into()));
    }
}

#[test]
fn what_was_typed_for_one_puzzle_is_not_left_in_the_field_of_another() {
    let tab = Tab::with_secret(15);
    tab.enter("12");
    tab.visit("#/numero/diaria");
    assert_eq!(tab.field().value(), "");
}

#[test]
fn guesses_typed_on_a_link_to_a_future_day_spend_none_of_its_tries() {
    let tab = Tab::after_typing("#/numero/diaria/26", "15\n");
    tab.go_to_day(26);
    assert_eq!(tab.round().tries(), [0; 0]);
}

#[test]
fn a_round_under_way_does_not_read_the_history() {
    let tab = Tab::with_secret(20);
    tab.play("5");
    tab.platform.take_reads();
    tab.play("10");
    let reads = tab.platform.take_reads();
    assert!(reads.contains(&OPEN.key.into()) && !reads.contains(&number::RESULTS.key.into()));
}

#[test]
fn after_a_second_failure_in_a_row_the_way_that_works_leads() {
    let tab = Tab::open("#/");
    let fail = || {
        tab.reply(502, "");
        let screen = tab.screen();
        tab.click("NOVA PARTIDA");
        (
            screen.texts(".result-actions .primary"),
            screen.texts(".result-actions p:not([hidden])"),
        )
    };
    assert_eq!(fail(), (vec![], vec![]));
    let offer = "Se preferir, sorteie sempre no aparelho.";
    assert_eq!(
        fail(),
        (vec!["JOGAR SEM CONEXÃO".into()], vec![offer.into()])
    );
    tab.draw(15);
    tab.play("15");
    tab.click("NOVA PARTIDA");
    assert_eq!(fail(), (vec![], vec![]));
}

#[test]
fn a_round_that_a_new_game_finds_under_way_is_said_to_be_resumed() {
    for (free, daily, guess, line) in [
        ("#/", "#/numero/diaria", "200", ".cause"),
        (
            "#/palavra",
            "#/palavra/diaria",
            "aulas",
            "[data-testid=message]",
        ),
    ] {
        let tab = Tab::with_secret(15);
        tab.visit(free);
        tab.play(guess);
        tab.win_days(daily, [25]);
        tab.click("NOVA PARTIDA");
        assert_eq!(
            tab.screen().text(line),
            "Partida retomada de onde você parou"
        );
        tab.win();
        assert_eq!(tab.screen().text(line), "");
    }
}

#[test]
fn a_request_that_hangs_fails_after_eight_seconds_and_leaves_the_field_empty() {
    let tab = Tab::open("#/");
    tab.enter("75");
    tab.platform.wait(400);
    assert_eq!(tab.reads(), "Sorteando… [0]");
    tab.platform.wait(7599);
    assert_eq!(tab.reads(), "Sorteando… [0]");
    tab.platform.wait(1);
    assert_eq!(tab.reads(), "Erro [0]");
    assert!(tab.screen().text(".cause").contains("demorou"));
    assert_eq!(
        (tab.field().value(), tab.platform.open_requests()),
        ("".into(), 0)
    );
}
