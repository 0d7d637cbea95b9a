//! Figures, the histogram, the calendar and past games.

use rules::testing::MISSES;

use crate::testing::Tab;
use crate::ui::Panel;

const DAILY: &str = "#/palavra/diaria";

#[test]
fn a_free_mode_counts_wins_in_a_row() {
    let tab = Tab::open("#/palavra");
    for misses in [1, 2, 6, 2] {
        tab.play(&MISSES[..misses].join(" "));
        tab.win();
        tab.start_random_game();
    }
    let names = ["games", "won", "streak", "record"];
    assert_eq!(tab.figures(names), ["4", "75%", "1", "2"]);
    let screen = tab.panel(Panel::Statistics);
    assert_eq!(screen.text(".mean"), "Média de 2,7");
    assert_eq!(
        screen.texts(".histogram td"),
        ["0", "1", "2", "0", "0", "0", "1"]
    );
    assert_eq!(
        screen.texts(".past-games b"),
        [
            "Acertou em 3 de 6",
            "Perdeu",
            "Acertou em 3 de 6",
            "Acertou em 2 de 6"
        ]
    );
    assert!(!screen.has(".calendar"));
}

#[test]
fn the_calendar_shows_each_day_and_leads_to_it() {
    let tab = Tab::open(DAILY);
    tab.win_days(DAILY, [2]);
    for (day, misses) in [(3, 6), (4, 1)] {
        tab.go_to_day(day);
        tab.visit(DAILY);
        tab.play(&MISSES[..misses].join(" "));
    }
    tab.win_days("#/palavra/diaria/1", [4]);
    let screen = tab.panel(Panel::Statistics);
    assert_eq!(
        screen.attrs(".calendar a", "aria-label"),
        [
            "Dia 1: acertou de primeira, jogado depois",
            "Dia 2: acertou de primeira",
            "Dia 3: perdeu",
            "Dia 4: em andamento"
        ]
    );
    assert_eq!(
        screen.attrs("[aria-current=date]", "href"),
        ["#/palavra/diaria/4"]
    );
}

#[test]
fn the_history_page_has_statistics_and_the_ways_to_move_them() {
    let screen = Tab::open("#/Histórico.").screen();
    assert!(screen.has(".figures") && screen.has("[placeholder='Cole o histórico']"));
    for name in [
        "EXPORTAR",
        "IMPORTAR",
        "COPIAR",
        "COLAR",
        "MANDAR",
        "APAGAR TUDO",
    ] {
        assert_eq!(screen.button(name), Some(true), "{name}");
    }
}

#[test]
fn only_modes_that_were_played_are_offered() {
    let tab = Tab::open(DAILY);
    for hash in ["#/palavra/4", "#/palavra/4/diaria", "#/numero/diaria"] {
        tab.win_days(hash, [25]);
    }
    tab.visit("#/historico");
    assert_eq!(
        tab.screen().texts("[role=tab]"),
        ["Mentiroso", "4 palavras"]
    );
    tab.visit("#/palavra/4");
    assert_eq!(
        tab.panel(Panel::Statistics).texts(".picker button"),
        ["Do dia", "Livre"]
    );
}
