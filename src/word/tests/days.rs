//! The daily, across midnights.

use super::noon;
use super::tab::{Tab, device};
use crate::word::puzzle::Boards;
use crate::word::stats::{Kind, Stats};

const DAILY: &str = "#/palavra/diaria";
const HALF_A_DAY: i64 = 12 * 3600;

fn day(tab: &Tab) -> String {
    tab.screen().text("[data-testid=day]")
}

fn set_clock(tab: &Tab, now: i64) {
    tab.host.set_now(now);
    tab.state.tick();
}

fn games_and_streak(tab: &Tab) -> (usize, usize) {
    let stats = Stats::of(&tab.state.results(), Kind::Daily, Boards::One, tab.state.today());
    (stats.games, stats.day_streak.current)
}

#[test]
fn a_game_begun_before_midnight_counts_for_its_own_day() {
    let tab = Tab::open(device(), DAILY);
    set_clock(&tab, noon(25) + HALF_A_DAY - 60);
    tab.play("aulas");
    set_clock(&tab, noon(25) + HALF_A_DAY + 60);
    assert_eq!([day(&tab), day(&tab.reloaded())], ["#25", "#25"]);

    tab.win();
    assert_eq!(games_and_streak(&tab), (1, 1));
    assert_eq!(tab.screen().attrs("a.today", "href"), ["#/palavra/diaria/26"]);
    let next = tab.reloaded();
    assert_eq!((day(&next), next.rows(0).len()), ("#26".into(), 0));
}

#[test]
fn an_untouched_daily_turns_into_the_new_day() {
    let tab = Tab::open(device(), DAILY);
    let first = tab.answers();
    set_clock(&tab, noon(26));
    assert_eq!(day(&tab), "#26");
    assert_ne!(tab.answers(), first);
}

#[test]
fn the_result_counts_down_to_the_next_day() {
    let tab = Tab::open(device(), DAILY);
    tab.win();
    set_clock(&tab, noon(25) + 1);
    assert_eq!(tab.screen().text(".countdown"), "Próxima diária em 11:59:59");
}

#[test]
fn a_streak_survives_other_games_and_moves_to_another_device() {
    let host = device();
    for day in 25..=27 {
        host.set_now(noon(day));
        Tab::open(host, DAILY).win();
    }
    let tab = Tab::open(host, "#/palavra");
    tab.play("aulas reajo atire vocês kiwis beges");
    assert_eq!(games_and_streak(&tab.reloaded()), (3, 3));

    tab.state.services.backup.export();
    let elsewhere = Tab::open(device(), DAILY);
    set_clock(&elsewhere, noon(27));
    for _ in 0..2 {
        elsewhere.state.services.backup.import(host.last_handed_out().as_bytes()).unwrap();
    }
    elsewhere.state.refresh();
    assert_eq!(elsewhere.outcome().unwrap(), "Excelente");
    set_clock(&elsewhere, noon(28));
    elsewhere.visit(DAILY);
    elsewhere.win();
    assert_eq!(games_and_streak(&elsewhere), (4, 4));
}

#[test]
fn the_archive_is_playable_and_mends_no_streak() {
    let tab = Tab::open(device(), "#/palavra/diaria/24");
    tab.win();
    assert_eq!((day(&tab), games_and_streak(&tab)), ("#24".into(), (1, 0)));
}

#[test]
fn a_future_day_and_an_early_clock_are_refused_until_the_clock_agrees() {
    for (today, hash, title) in
        [(25, "#/palavra/diaria/26", "ainda não chegou"), (0, DAILY, "Confira a data")]
    {
        let host = device();
        host.set_now(noon(today));
        let tab = Tab::open(host, hash);
        assert!(tab.screen().text(".obstacle h2").contains(title));
        assert!(!tab.screen().has("[data-testid=board]"));
        set_clock(&tab, noon(today + 1));
        assert_eq!(day(&tab), format!("#{}", today + 1));
    }
}
