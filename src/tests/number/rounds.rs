//! A round is never stuck and never lost.

use leptos::prelude::*;
use rules::number;
use rules::number::{OPEN, Range};
use rules::settings::DRAW_ON_DEVICE;

use crate::number::NumberState;
use crate::platform::Remote;
use crate::testing::native::settle;
use crate::tests::tab::{Tab, device};

fn up_to(max: u16) -> Range {
    Range::up_to(max).unwrap()
}

fn label(tab: &Tab) -> String {
    tab.screen().texts(".context .badge").concat()
}

#[test]
fn the_range_and_the_round_survive_a_reload_with_no_request() {
    let tab = Tab::with_secret(15);
    tab.number().change_range(up_to(999));
    tab.draw(700);
    tab.play("500");
    let tab = tab.reloaded();
    assert_eq!((tab.reads(), tab.answers()), ("É maior [500]".into(), "700".into()));
    assert_eq!(tab.platform.requests(), []);
}

#[test]
fn another_range_or_mode_parks_the_round() {
    let tab = Tab::with_secret(15);
    tab.play("200");
    tab.number().change_range(up_to(20));
    tab.draw(7);
    tab.visit("#/numero/mentiroso");
    tab.draw(99);
    tab.visit("#/palavra");
    tab.visit("#/");
    assert_eq!(tab.answers(), "7");
    tab.play("21");
    assert_eq!(tab.reads(), "Máximo 20! [21]");
    tab.number().change_range(Range::CLASSIC);
    assert_eq!(tab.reads(), "É menor [200]");
    let asked = tab.platform.requests().into_iter().filter(|it| matches!(it, Remote::Rand { .. }));
    assert_eq!(Vec::from_iter(asked), [300, 20, 300].map(|max| Remote::Rand { min: 1, max }));
}

#[test]
fn another_range_aborts_a_request_that_hangs() {
    let tab = Tab::open("#/");
    tab.number().change_range(up_to(999));
    settle();
    assert_eq!((tab.platform.requests().len(), tab.platform.open_requests()), (2, 1));
    tab.draw(999);
    tab.play("999");
    assert_eq!(tab.reads(), "Você acertou!!! [999]");
}

#[test]
fn guesses_sent_early_are_played_in_order_when_the_secret_comes() {
    let tab = Tab::after_typing("#/", "15\n20\n3");
    assert_eq!(tab.number().typed.get(), "3");
    tab.play("30 0");
    tab.draw(100);
    assert_eq!(tab.number().round().unwrap().tries(), [15, 20, 30]);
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
    assert_eq!(second.number().round().unwrap().tries(), [200, 100, 15]);
    assert_eq!(second.figures(["games"]), ["1"]);
}

#[test]
fn practice_is_labelled_and_offered_again_but_a_new_game_asks_the_api() {
    let tab = Tab::open("#/");
    tab.reply(502, "");
    for _ in 0..2 {
        assert_eq!(tab.screen().button("JOGAR SEM CONEXÃO"), Some(true));
        tab.number().start_practice();
        assert_eq!((tab.reads(), label(&tab)), (" [0]".into(), "Treino".into()));
        tab.win();
        assert_eq!(label(&tab), "Treino");
    }
    assert_eq!(tab.figures(["games"]), ["2"]);
    assert_eq!(tab.platform.requests().len(), 1);

    tab.number().new_game();
    tab.draw(15);
    assert_eq!((label(&tab), tab.figures(["games"])), ("".into(), ["0".into()]));
}

#[test]
fn the_setting_draws_every_round_on_the_device_and_says_so() {
    let tab = Tab::open("#/");
    tab.reply(502, "");
    tab.store().choose(DRAW_ON_DEVICE, true);
    assert_eq!(label(&tab), "Sorteado no aparelho");
    tab.win();
    let tab = tab.reloaded();
    assert_eq!((label(&tab), tab.platform.requests()), ("Sorteado no aparelho".into(), vec![]));
    assert_eq!(tab.figures(["games"]), ["1"]);
}

#[test]
fn a_site_with_no_api_has_ordinary_rounds() {
    let device = device();
    device.machine().lacks_rand_api = true;
    let tab = Tab::on(device, "#/");
    tab.win();
    assert_eq!((label(&tab), tab.platform.requests()), ("".into(), vec![]));
    assert_eq!(tab.figures(["games"]), ["1"]);
}

#[test]
fn statistics_open_on_the_range_being_played() {
    let tab = Tab::with_secret(15);
    tab.play("20 15");
    assert_eq!(tab.figures(["games", "won"]), ["1", "100%"]);
    tab.number().change_range(up_to(20));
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
            tab.number().new_game();
            tab.draw(7);
        },
        |tab| {
            tab.reply(502, "");
            tab.number().start_practice();
        },
        |tab| {
            tab.number().change_range(up_to(20));
            tab.draw(7);
        },
        |tab| tab.visit("#/numero/diaria"),
    ];
    for leave in leavings {
        let tab = Tab::open("#/");
        tab.play("15");
        leave(&tab);
        assert_eq!((tab.number().round().unwrap().tries(), tab.reads()), (&[][..], " [0]".into()));
    }
}

#[test]
fn what_was_typed_for_one_puzzle_is_not_left_in_the_field_of_another() {
    let tab = Tab::with_secret(15);
    tab.enter("12");
    tab.visit("#/numero/diaria");
    assert_eq!(tab.number().typed.get(), "");
}

#[test]
fn guesses_typed_on_a_link_to_a_future_day_spend_none_of_its_tries() {
    let tab = Tab::after_typing("#/numero/diaria/26", "15\n");
    tab.go_to_day(26);
    assert_eq!(tab.number().round().unwrap().tries(), [0; 0]);
}

#[test]
fn the_first_guess_after_a_win_does_not_read_the_history() {
    let tab = Tab::with_secret(15);
    tab.win();
    tab.number().new_game();
    tab.draw(20);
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
        tab.number().new_game();
        (screen.texts(".result-actions .primary"), screen.texts(".result-actions p"))
    };
    assert_eq!(fail(), (vec![], vec![]));
    let offer = "Se preferir, sorteie sempre no aparelho.";
    assert_eq!(fail(), (vec!["JOGAR SEM CONEXÃO".into()], vec![offer.into()]));
    tab.draw(15);
    tab.win();
    tab.number().new_game();
    assert_eq!(fail(), (vec![], vec![]));
}

#[test]
fn a_round_that_a_new_game_finds_under_way_is_said_to_be_resumed() {
    for (free, daily, guess, line) in [
        ("#/", "#/numero/diaria", "200", ".cause"),
        ("#/palavra", "#/palavra/diaria", "aulas", "[data-testid=message]"),
    ] {
        let tab = Tab::with_secret(15);
        tab.visit(free);
        tab.play(guess);
        tab.win_days(daily, [25]);
        if free == "#/" {
            tab.number().new_game()
        } else {
            tab.word().new_game()
        }
        assert_eq!(tab.screen().text(line), "Partida retomada de onde você parou");
        tab.win();
        assert_eq!(tab.screen().text(line), "");
    }
}

#[test]
fn what_was_typed_for_a_draw_that_failed_is_not_left_for_the_next() {
    let ways_on: [fn(NumberState); 2] = [NumberState::new_game, NumberState::start_practice];
    for go_on in ways_on {
        let tab = Tab::open("#/");
        tab.enter("12");
        tab.reply(502, "");
        go_on(tab.number());
        assert_eq!(tab.number().typed.get(), "");
    }
}

#[test]
fn coming_back_finds_the_page_as_it_was_and_asks_for_nothing() {
    for (status, guess, reads) in [
        (200, "301", "Máximo 300! [301]"),
        (200, "15", "Você acertou!!! [15]"),
        (502, "", "Erro [502]"),
    ] {
        let tab = Tab::open("#/");
        tab.reply(status, r#"{"value": 15}"#);
        tab.send(guess);
        tab.enter("7");
        tab.visit("#/hoje");
        tab.visit("#/");
        assert_eq!((tab.reads(), tab.number().typed.get()), (reads.into(), "7".into()));
        assert_eq!(tab.platform.requests().len(), 1);
    }
}
