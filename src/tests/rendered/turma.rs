//! A turma, from its start to its table on other devices.

use leptos::prelude::*;
use rules::testing::MISSES;

use crate::testing::Tab;

const DAILY: &str = "#/palavra/diaria";
const MAIN_BUTTON: &str = ".today .primary";

fn link_of(tab: &Tab) -> String {
    tab.day_text().split("https://palpite.test/").last().unwrap().into()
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

/// Every fake device draws the same numbers, so `draws` makes its row its own.
fn invited(link: &str, draws: usize) -> Tab {
    let tab = Tab::open(link);
    tab.screen();
    (0..draws).for_each(|_| _ = tab.platform.random_below(2));
    tab
}

fn joined(link: &str, name: &str) -> Tab {
    let tab = invited(link, name.len());
    tab.turmas().take_name(name).unwrap();
    tab
}

fn standings(tab: &Tab) -> Vec<String> {
    tab.screen()
        .texts("[data-testid=standing] :is(b, strong)")
        .chunks(2)
        .map(|row| row.join(" "))
        .collect()
}

#[test]
fn a_link_invites_and_then_leads_to_the_turmas_game_and_to_the_days_post() {
    let ana = founder();
    let bia = invited(&link_of(&ana), 0);
    assert_eq!(
        bia.screen().texts(".invitation :is(.aside, h1, button), .turma h2"),
        [
            "<b>Ana</b> convida você para a turma",
            "Família",
            "ENTRAR NA TURMA e jogar Uma palavra",
            "<b>Ana</b> já jogou"
        ]
    );
    assert!(!bia.screen().has("[data-testid=today]"));

    bia.turmas().take_name("Bia").unwrap();
    assert_eq!(bia.screen().text(MAIN_BUTTON), "JOGAR Uma palavra");
    bia.win_days(DAILY, [25]);
    assert_eq!(
        bia.screen().texts(".others, .lead .primary, .lead + .quiet"),
        ["<b>Ana</b> acertou em 2", "COMPARTILHAR com Família", "DESAFIAR"]
    );
    assert_eq!(bia.store().name(), "");
    ana.visit(&link_of(&bia));
    assert_eq!(standings(&ana), ["Bia 6", "<b>Ana</b> (você) 5"]);
    assert_eq!(ana.screen().text(MAIN_BUTTON), "COMPARTILHAR com Família");
}

#[test]
fn a_champion_is_named_only_with_everyones_news_and_an_old_link_tells_its_age() {
    let ana = founder();
    let (bia, old) = (joined(&link_of(&ana), "Bia"), link_of(&ana));
    [&ana, &bia].iter().for_each(|tab| tab.go_to_day(28));
    bia.visit("#/hoje");
    bia.visit(&old);
    assert!(!bia.screen().has("[data-testid=champion]"));
    assert!(bia.screen().text(".strip").starts_with("Este link é de 3 dias atrás."));
    assert_eq!(bia.screen().text(".last-week h2"), "Faltam notícias de <b>Ana</b>");
    bia.visit(&link_of(&ana));
    assert_eq!(bia.screen().text("[data-testid=champion] h2"), "<b>Ana</b> venceu a semana");
}

#[test]
fn a_game_of_the_other_device_is_not_offered_again_and_the_worse_result_stands() {
    let ana = founder();
    let tablet = invited(&link_of(&ana), 9);
    tablet.turmas().claim(ana.turmas().table.get().unwrap().rows[0].id);
    assert_eq!(tablet.screen().text("[data-done] small"), "jogado no outro aparelho");
    assert_eq!(tablet.screen().text(MAIN_BUTTON), "COMPARTILHAR com Família");
    assert!(!tablet.screen().has("[data-done] a[href]"));
    tablet.win_days(DAILY, [25]);
    assert_eq!(tablet.screen().text(".others"), "Na turma vale o resultado do outro aparelho.");
    assert!(!tablet.day_text().contains("1/6"));
    ana.visit(&link_of(&tablet));
    assert_eq!(standings(&ana), ["<b>Ana</b> (você) 5"]);
}

#[test]
fn an_import_of_a_better_result_leaves_the_worse_in_the_table() {
    let (ana, elsewhere) = (founder(), Tab::open(DAILY));
    elsewhere.win();
    let (hers, theirs) = (ana.export(), elsewhere.export());
    for (tab, file) in [(ana, theirs), (elsewhere, hers)] {
        tab.import(&file);
        tab.visit("#/hoje");
        assert_eq!(standings(&tab), ["<b>Ana</b> (você) 5"]);
    }
}

#[test]
fn someone_who_left_stays_out_when_the_link_opens_again() {
    let link = link_of(&founder());
    let bia = joined(&link, "Bia");
    bia.turmas().leave();
    let again = bia.reloaded();
    assert_eq!(again.screen().text(".invitation .aside"), "Você saiu da turma");
    assert_eq!((standings(&again).len(), link_of(&again)), (0, "#/hoje".into()));
}

#[test]
fn a_cut_link_says_so_and_changes_nothing() {
    let link = link_of(&founder());
    for cut in [&link[..link.len() - 9], "#/turma/"] {
        let tab = Tab::open(cut);
        assert!(tab.screen().text(".report[role=alert]").contains("cortado"));
        assert!(tab.store().turmas().is_empty());
    }
}

#[test]
fn a_pasted_chat_brings_every_link_and_with_two_turmas_the_button_asks() {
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
    assert_eq!(standings(&Tab::open(&link_of(&ana))), ["Sra. Ana 5"]);
    assert_eq!(ana.screen().text(MAIN_BUTTON), "COMPARTILHAR escolher a turma");
}

#[test]
fn turmas_and_identity_are_exported_and_erased() {
    let ana = founder();
    let elsewhere = invited(&link_of(&joined(&link_of(&ana), "Bia")), 0);
    assert!(elsewhere.import(&ana.export()).ends_with("Turmas: 1."));
    assert_eq!(standings(&elsewhere), ["<b>Ana</b> (você) 5", "Bia 0"]);
    elsewhere.store().erase();
    assert!(elsewhere.records().turmas.get().is_empty());
}
