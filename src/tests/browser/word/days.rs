//! The daily, across midnights.

use rules::testing::noon;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, device};

const DAILY: &str = "#/palavra/diaria";
const HALF_A_DAY: i64 = 12 * 3600;

fn day(tab: &Tab) -> String {
    tab.screen().text("[data-testid=day]")
}

fn games_and_streak(tab: &Tab) -> [String; 2] {
    tab.figures(["games", "streak"])
}

#[test]
fn a_game_begun_before_midnight_counts_for_its_own_day() {
    let tab = Tab::open(DAILY);
    tab.set_clock(noon(25) + HALF_A_DAY - 60);
    tab.play("aulas");
    tab.set_clock(noon(25) + HALF_A_DAY + 60);
    assert_eq!([day(&tab), day(&tab.reloaded())], ["#25", "#25"]);

    tab.win();
    assert_eq!(games_and_streak(&tab), ["1", "1"]);
    assert_eq!(
        tab.screen().attrs("a.in-text", "href"),
        ["#/palavra/diaria/26"]
    );
    let next = tab.reloaded();
    assert_eq!((day(&next), next.rows(0).len()), ("#26".into(), 0));
}

#[test]
fn an_untouched_daily_turns_into_the_new_day() {
    let tab = Tab::open(DAILY);
    let first = tab.answers();
    tab.go_to_day(26);
    assert_eq!(day(&tab), "#26");
    assert_ne!(tab.answers(), first);
}

#[test]
fn the_link_of_a_daily_left_open_overnight_gives_today() {
    let tab = Tab::open(DAILY);
    tab.win();
    tab.go_to_day(26);
    assert!(
        tab.screen()
            .text(".about")
            .starts_with("Dia passado #25 · 25 de dezembro")
    );
    tab.visit(DAILY);
    assert_eq!((day(&tab), tab.outcome()), ("#26".into(), None));
}

#[test]
fn a_result_shows_the_streak_and_leads_to_the_next_daily() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [27]);
    assert_eq!(tab.screen().text("[data-testid=streak]"), "1");
    for next in [
        "#/numero/detetive/diaria",
        "#/palavra/2/diaria",
        "#/palavra/4/diaria",
    ] {
        assert_eq!(tab.screen().attrs(".lead .primary", "href"), [next]);
        tab.win_days(next, [27]);
    }
    assert_eq!(tab.screen().text(".lead .primary"), "VER MEU DIA");
}

#[test]
fn a_streak_survives_other_games_and_moves_to_another_device() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, 25..=27);
    tab.visit("#/palavra");
    tab.play("aulas reajo atire vocês kiwis beges");
    assert_eq!(games_and_streak(&Tab::on(tab.platform, DAILY)), ["3", "3"]);

    let elsewhere = Tab::open(DAILY);
    elsewhere.go_to_day(27);
    (0..2).for_each(|_| _ = elsewhere.import(&tab.export()));
    assert_eq!(elsewhere.outcome().unwrap(), "Excelente");
    elsewhere.win_days(DAILY, [28]);
    assert_eq!(games_and_streak(&elsewhere), ["4", "4"]);
}

#[test]
fn a_streak_holds_while_an_interrupted_day_can_still_count() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [36]);
    tab.go_to_day(37);
    tab.visit(DAILY);
    tab.play("aulas");
    tab.go_to_day(38);
    assert_eq!(games_and_streak(&tab), ["1", "1"]);
    tab.win();
    assert_eq!(games_and_streak(&tab), ["2", "2"]);
}

#[test]
fn a_win_with_the_clock_in_2100_does_not_hold_the_streak_back() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [26_800, 25, 26]);
    assert_eq!(tab.screen().text("[data-testid=streak]"), "2");
}

#[test]
fn the_archive_is_playable_and_keeps_no_day_before_yesterday() {
    let tab = Tab::open("#/palavra/diaria/23");
    tab.win();
    assert_eq!(day(&tab), "#23");
    assert_eq!(games_and_streak(&tab), ["1", "0"]);
}

#[test]
fn a_future_day_and_an_early_clock_are_refused_until_the_clock_agrees() {
    for (today, hash, title) in [
        (25, "#/palavra/diaria/26", "ainda não chegou"),
        (0, DAILY, "Confira a data"),
    ] {
        let device = device();
        device.set_now(noon(today));
        let tab = Tab::on(device, hash);
        assert!(tab.screen().text(".obstacle h2").contains(title));
        assert!(!tab.screen().has("[data-testid=board]"));
        tab.go_to_day(today + 1);
        assert_eq!(day(&tab), format!("#{}", today + 1));
    }
}
