//! A turma, from its start to its table on other devices.

use leptos::prelude::*;
use rules::testing::MISSES;
use rules::turma::Role;

use super::tab::Tab;

const DAILY: &str = "#/palavra/diaria";

fn link_of(tab: &Tab) -> String {
    tab.turmas().day_text().split("https://palpite.test/").last().unwrap().into()
}

/// Ana starts it, and wins today's word in two.
fn founder() -> Tab {
    let ana = Tab::open(DAILY);
    ana.send(MISSES[0]);
    ana.win();
    ana.visit("#/turma");
    assert_eq!((link_of(&ana), ana.screen().button("CRIAR TURMA")), ("#/hoje".into(), Some(true)));
    ana.turmas().create("Família", "<b>Ana</b>").unwrap();
    ana
}

fn joined(link: &str, name: &str) -> Tab {
    let tab = Tab::open(link);
    tab.screen();
    // Every fake device draws the same numbers.
    name.chars().for_each(|_| _ = tab.platform.random_below(2));
    tab.turmas().join(name).unwrap();
    tab
}

fn standings(tab: &Tab) -> Vec<String> {
    tab.screen().texts("[data-testid=standing]")
}

#[test]
fn the_days_link_carries_the_table_there_and_back() {
    let ana = founder();
    let bia = Tab::open(&link_of(&ana));
    assert!(bia.screen().text(".stack > p:has(b)").starts_with("<b>Ana</b> chamou você"));
    assert_eq!(standings(&bia), ["1º <b>Ana</b> Atualizado hoje 5"]);
    assert_eq!(link_of(&bia), "#/hoje");

    bia.turmas().join("Bia").unwrap();
    bia.win_days(DAILY, [25]);
    assert_eq!(bia.screen().text(".others"), "<b>Ana</b> acertou em 2");
    ana.visit(&link_of(&bia));
    assert_eq!(standings(&ana), ["1º Bia Atualizado hoje 6", "2º <b>Ana</b> (você) 1 jogo hoje 5"]);
    ana.visit("#/hoje");
    assert_eq!(ana.screen().text(".place"), "2º na turma, a 1 ponto do 1º");
}

#[test]
fn someone_who_only_looks_is_not_asked_again() {
    let link = link_of(&founder());
    let tab = Tab::open(&link);
    assert_eq!(tab.screen().button("ENTRAR NA TURMA"), Some(true));
    tab.turmas().change(|membership| membership.role = Role::Looking);
    assert_eq!(tab.reloaded().screen().button("ENTRAR NA TURMA"), None);
}

#[test]
fn a_cut_link_says_so_and_changes_nothing() {
    let link = link_of(&founder());
    let tab = Tab::open(&link[..link.len() - 9]);
    assert!(tab.screen().text(".report[role=alert]").contains("cortado"));
    assert!(tab.store().turmas().is_empty());
}

#[test]
fn a_pasted_chat_brings_every_link_and_a_link_only_its_own_turma() {
    let ana = founder();
    let links = ["Bia", "Caio"].map(|name| link_of(&joined(&link_of(&ana), name)));
    let (said, _) =
        ana.turmas().paste(&format!("Bia: x/{}\nCaio: x/{} x/#/turma/abc", links[0], links[1]));
    assert!(
        said.starts_with("Tabela atualizada com 2 links. O link da turma veio cortado"),
        "{said}"
    );
    assert_eq!(standings(&ana).len(), 3);

    ana.turmas().create("Trabalho", "Sra. Ana").unwrap();
    assert_eq!(standings(&Tab::open(&link_of(&ana))), ["1º Sra. Ana Atualizado hoje 5"]);
    ana.visit("#/hoje");
    assert!(ana.screen().text(".place").ends_with(" (Trabalho)"));
}

#[test]
fn turmas_and_identity_are_exported_and_erased() {
    let ana = founder();
    let elsewhere = Tab::open(&link_of(&joined(&link_of(&ana), "Bia")));
    elsewhere.screen();
    assert!(elsewhere.import(&ana.export()).ends_with("Turmas: 1."));
    assert_eq!(
        standings(&elsewhere),
        ["1º <b>Ana</b> (você) 1 jogo hoje 5", "2º Bia Atualizado hoje 0"]
    );
    elsewhere.store().erase();
    assert!(elsewhere.turmas().all.get().is_empty());
}
