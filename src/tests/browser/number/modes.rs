//! The daily, and challenges.

use rules::number::Rules;
use rules::testing::hash_of;
use rules::testing::{noon, round};
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::Tab;
use crate::ui::Panel;

const DAILY: &str = "#/numero/diaria";

/// A challenge whose hint on try `lie` is false.
pub fn against(number: u16, lie: Option<u8>) -> Tab {
    Tab::open(&hash_of(rules::AnyGame::Number(round(number, lie, &[]))))
}

fn day(tab: &Tab) -> String {
    tab.screen().text("[data-testid=day]")
}

#[test]
fn the_line_shows_the_range_left() {
    let tab = Tab::with_secret(100);
    assert_eq!(tab.screen().text("[data-testid=range]"), "de 1 a 300");
    tab.play("150 150 400 abc 75");
    assert_eq!(tab.screen().text("[data-testid=range]"), "de 76 a 149");
    assert_eq!(tab.screen().text(".tries p"), "2 tentativas");
}

#[test]
fn the_liar_gets_its_number_from_the_api_and_lies_once() {
    let tab = Tab::open("#/numero/mentiroso");
    assert_eq!(tab.platform.requests(), ["/rand?min=1&max=300"]);
    tab.draw(40);
    let hints = [(); 12].map(|()| {
        tab.play("150");
        tab.message()
    });
    assert_eq!(hints.iter().filter(|hint| *hint == "É maior").count(), 1);
    tab.play("40");
    assert_eq!(tab.panel(Panel::Statistics).text(".mean"), "Média de 13,0");
}

#[test]
fn the_daily_is_the_same_for_everyone_and_needs_no_network() {
    let [here, there] = [(); 2].map(|()| Tab::open(DAILY));
    assert_eq!(here.round(), there.round());
    assert_eq!(here.round().rules(), Rules::Liar);
    assert_eq!(
        (day(&here), here.platform.requests()),
        ("#25".into(), vec![])
    );
}

#[test]
fn days_in_a_row_make_a_streak_and_a_win_two_days_late_keeps_none() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [25, 27, 28]);
    tab.visit("#/numero/diaria/26");
    assert!(
        tab.screen()
            .text(".context")
            .contains("Dia passado #26 · 26 de dezembro")
    );
    tab.win();
    assert_eq!(tab.reloaded().screen().text("[data-testid=streak]"), "2");
    assert_eq!(tab.figures(["games", "record"]), ["4", "2"]);
}

#[test]
fn a_daily_that_runs_past_midnight_counts_for_its_own_day() {
    let tab = Tab::open(DAILY);
    tab.play(if tab.answers() == "1" { "2" } else { "1" });
    tab.set_clock(noon(25) + 12 * 3600 + 60);
    assert_eq!([day(&tab), day(&tab.reloaded())], ["#25", "#25"]);
    tab.win();
    assert_eq!(tab.screen().text("[data-testid=streak]"), "1");
    tab.visit(DAILY);
    assert_eq!((day(&tab), tab.reads()), ("#26".into(), " [0]".into()));
}

#[test]
fn a_challenge_stays_won_and_leads_on_to_the_ordinary_game() {
    let tab = against(77, None);
    tab.play("100 77");
    let tab = tab.reloaded();
    assert_eq!(tab.reads(), "Você acertou!!! [77]");
    assert_eq!(tab.figures(["games"]), ["1"]);
    tab.click("NOVA PARTIDA");
    tab.draw(5);
    assert_eq!(
        (tab.platform.hash(), tab.reads()),
        ("#/".into(), " [0]".into())
    );
}

#[test]
fn a_link_that_leads_nowhere_says_why_and_asks_for_nothing() {
    for (hash, title) in [
        ("#/numero/desafio/x", "Desafio inválido"),
        ("#/numero/diaria/sete", "Dia inválido"),
        ("#/numero/diaria/26", "Esse dia ainda não chegou"),
        (&format!("#{}", "/".repeat(100_000)), "Link inválido"),
    ] {
        let tab = Tab::open(hash);
        assert_eq!(tab.screen().text(".obstacle h2"), title);
        assert_eq!(tab.platform.requests().len(), 0);
    }
}

#[test]
fn every_mode_travels_in_an_export() {
    let tab = against(77, None);
    tab.win();
    tab.win_days(DAILY, [25]);
    tab.visit("#/numero/mentiroso");
    tab.draw(9);
    tab.win();
    let elsewhere = Tab::open(DAILY);
    assert_eq!(elsewhere.import(&tab.export()), "3 partidas adicionadas.");
    assert_eq!(elsewhere.message(), "Você acertou!!!");
}
