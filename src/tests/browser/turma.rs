//! A turma, from its start to its table on other devices.

use rules::testing::{MISSES, noon};
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, device};

const DAILY: &str = "#/palavra/diaria";
const MAIN_BUTTON: &str = ".main-action .primary";
const OWN_NAME: &str = "[placeholder='Seu nome']";
const TURMA_NAME: &str = "[placeholder='Nome da turma']";

fn hash_in(post: &str) -> String {
    post.split("https://palpite.test/").last().unwrap().into()
}

fn link_of(tab: &Tab) -> String {
    hash_in(&tab.day_text())
}

fn create(tab: &Tab, turma: &str, name: &str) {
    tab.visit("#/hoje");
    tab.click("CRIAR TURMA");
    tab.fill(TURMA_NAME, turma);
    tab.fill(OWN_NAME, name);
    tab.click("CRIAR TURMA");
}

/// Ana starts it, and wins today's word in two.
fn founder() -> Tab {
    let ana = Tab::open(DAILY);
    ana.send(MISSES[0]);
    ana.win();
    create(&ana, "Família", "<b>Ana</b>");
    ana
}

/// Joins, and wins today's word at once.
fn joined(link: &str, name: &str) -> Tab {
    let tab = Tab::open(link);
    // Every fake device draws the same numbers.
    name.chars().for_each(|_| _ = tab.platform.random_below(2));
    tab.fill(OWN_NAME, name);
    tab.click("ENTRAR NA TURMA");
    assert_eq!(tab.platform.hash(), DAILY);
    tab.screen();
    tab.win();
    tab
}

fn standings(tab: &Tab) -> Vec<String> {
    let cells = tab
        .screen()
        .texts("[data-testid=standing] :is(th, [data-testid=points])");
    cells.chunks(2).map(|row| row.join(" ")).collect()
}

#[test]
fn a_link_invites_and_then_leads_to_the_turmas_game_and_to_the_days_post() {
    let ana = founder();
    let post = ana.day_text();
    assert!(
        post.starts_with("<b>Ana</b> · Família · dia 25\nCriei a nossa turma"),
        "{post}"
    );
    assert!(!ana.day_text().contains("Criei"));
    let invitation = Tab::open(&hash_in(&post)).screen();
    assert_eq!(
        invitation.texts(".invitation h1, .names button"),
        ["Família", "<b>Ana</b>"]
    );

    let bia = joined(&hash_in(&post), "Bia");
    assert_eq!(
        bia.screen().text(".others"),
        "Até agora: Bia 1 · <b>Ana</b> 2"
    );
    bia.click("COMPARTILHAR com Família");
    ana.visit(&hash_in(&bia.platform.handed_out()));
    assert_eq!(standings(&ana), ["Bia 6", "<b>Ana</b> (você) 5"]);
    assert_eq!(ana.screen().text(MAIN_BUTTON), "COMPARTILHAR com Família");
}

#[test]
fn a_wrong_tap_is_taken_back_with_no_trace() {
    let tab = Tab::open(DAILY);
    tab.win();
    tab.visit(&link_of(&founder()));
    tab.click("<b>Ana</b>");
    tab.click("ENTRAR NA TURMA como <b>Ana</b>");
    assert_eq!(standings(&tab), ["<b>Ana</b> (você) 6"]);

    tab.click("EDITAR");
    tab.click("NÃO SOU <B>ANA</B>");
    tab.fill(OWN_NAME, "Bia");
    tab.click("ENTRAR NA TURMA");
    assert_eq!(standings(&tab), ["Bia (você) 6", "<b>Ana</b> 5"]);
}

#[test]
fn monday_names_last_weeks_best_and_a_tap_opens_that_week_to_send() {
    let ana = founder();
    let bias_link = link_of(&joined(&link_of(&ana), "Bia"));
    ana.go_to_day(28);
    assert!(!ana.screen().has("[data-testid=champion]"));
    ana.fill("textarea", &bias_link);
    assert_eq!(
        ana.screen().text("[data-testid=champion] b"),
        "Bia, 6 pontos"
    );
    assert_eq!(standings(&ana), ["<b>Ana</b> (você) 0", "Bia 0"]);

    ana.click("Melhor da semana passada");
    assert_eq!(standings(&ana), ["Bia 6", "<b>Ana</b> (você) 5"]);
    ana.click("MANDAR A TABELA");
    assert!(
        ana.platform
            .handed_out()
            .contains("Semana de 21 a 27 de dezembro\n1º Bia, 6 pontos")
    );
    ana.go_to_day(29);
    assert!(!ana.screen().has("[data-testid=champion]"));
}

#[test]
fn each_played_game_has_a_tab_with_its_own_points() {
    let ana = founder();
    ana.win_days("#/numero/detetive/diaria", [25]);
    ana.visit("#/hoje");
    assert_eq!(ana.screen().texts("[role=tab]"), ["Palavra", "Detetive"]);
    assert_eq!(standings(&ana), ["<b>Ana</b> (você) 5"]);
    ana.find("[role=tab][data-game=detective]").click();
    assert_eq!(standings(&ana), ["<b>Ana</b> (você) 6"]);
}

#[test]
fn a_result_shared_after_midnight_carries_the_turmas_link() {
    let ana = founder();
    ana.visit("#/palavra/2/diaria");
    ana.send(MISSES[0]);
    ana.set_clock(noon(25) + 12 * 3600 + 60);
    ana.win();
    ana.click("COMPARTILHAR com Família");
    let post = ana.platform.handed_out();
    assert!(
        post.contains("dia 25\n") && post.contains("2 palavras 3/7") && post.contains("#/turma/")
    );
}

#[test]
fn leaving_one_of_two_turmas_shows_hoje_with_the_other_and_lasts() {
    let ana = founder();
    let link = link_of(&ana);
    create(&ana, "Trabalho", "Sra. Ana");
    assert_eq!(
        ana.screen().text(MAIN_BUTTON),
        "COMPARTILHAR escolher a turma"
    );
    ["Família", "EDITAR", "SAIR DA TURMA", "SIM, SAIR"]
        .into_iter()
        .for_each(|name| ana.click(name));
    assert_eq!(standings(&ana), ["Sra. Ana (você) 5"]);
    assert!(
        Tab::on(ana.platform, &link)
            .screen()
            .text(".invitation")
            .contains("Você saiu da turma")
    );
}

#[test]
fn a_form_acts_on_the_turma_that_it_names() {
    let ana = founder();
    let link = link_of(&ana);
    create(&ana, "Trabalho", "Sra. Ana");
    let ana = Tab::on(ana.platform, "#/hoje");
    ana.click("EDITAR");
    Tab::on(ana.platform, &link).screen();
    ana.wake();
    ana.fill(TURMA_NAME, "Firma");
    ana.click("MUDAR O NOME DA TURMA");
    let names = Vec::from_iter(ana.store().turmas().all().iter().map(|turma| turma.name()));
    assert_eq!(names, ["Família", "Firma"]);
}

#[test]
fn a_cut_link_says_so_until_a_good_paste() {
    let ana = founder();
    let links = ["Bia", "Caio"].map(|name| link_of(&joined(&link_of(&ana), name)));
    for cut in ["#/turma/", &links[0][..links[0].len() - 9]] {
        ana.visit(cut);
        assert!(ana.screen().text(".strip[role=alert]").contains("cortado"));
    }
    ana.fill(
        "textarea",
        &format!("Bia: x/{}\nCaio: x/{}", links[0], links[1]),
    );
    assert_eq!(
        ana.screen()
            .texts(".strip[role=alert], .outcome:not(:empty)"),
        ["Tabela atualizada com 2 links."]
    );
    assert_eq!(standings(&ana).len(), 3);
}

#[test]
fn turmas_and_identity_are_exported_and_erased() {
    let elsewhere = Tab::on(device(), "#/hoje");
    assert!(
        elsewhere
            .import(&founder().export())
            .ends_with("Turmas: 1.")
    );
    assert_eq!(standings(&elsewhere), ["<b>Ana</b> (você) 5"]);
    elsewhere.store().erase();
    assert_eq!(standings(&elsewhere).len(), 0);
}
