//! Detetive.

use rules::number::Case;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::Tab;
use crate::ui::Panel;

const FREE: &str = "#/numero/detetive";
const DAILY: &str = "#/numero/detetive/diaria";
const CLAIMS: &str = "[data-testid=claim]";

fn case(tab: &Tab) -> Case {
    tab.round().secret().case().unwrap()
}

fn misses(tab: &Tab, count: usize) -> String {
    let others = (101..).filter(|&guess| guess != case(tab).number());
    Vec::from_iter(others.take(count).map(|guess| guess.to_string())).join(" ")
}

#[test]
fn a_free_game_is_made_around_the_apis_number_and_fails_as_the_plain_one() {
    let tab = Tab::open(FREE);
    assert_eq!(tab.platform.requests(), ["/rand?min=1&max=300"]);
    tab.reply(502, "");
    assert_eq!(
        (tab.reads(), tab.screen().has(CLAIMS)),
        ("Erro [502]".into(), false)
    );
    tab.click("JOGAR SEM CONEXÃO");
    assert_eq!(tab.screen().all(CLAIMS).len(), 5);
    tab.win();
    tab.click("NOVA PARTIDA");
    tab.draw(272);
    assert_eq!(case(&tab).number(), 272);
    assert_eq!(
        tab.screen().texts(CLAIMS),
        case(&tab).statements().map(|it| it.to_string())
    );
}

#[test]
fn each_claim_says_whether_the_guess_fits_and_only_the_end_tells_the_lie() {
    let tab = Tab::open(DAILY);
    assert!(!tab.screen().has("[data-fits]"));
    for (typed, about) in [("101", 101), ("7", 7), ("999", 7), ("101", 101)] {
        tab.send(typed);
        let fits = case(&tab).statements().map(|it| it.fits(about).to_string());
        assert_eq!(tab.screen().attrs(CLAIMS, "data-fits"), fits);
        assert!(!tab.screen().has("[data-lie]"));
    }
    assert_eq!(tab.screen().all("[data-testid=tries] li").len(), 2);
    tab.win();
    let screen = tab.screen();
    let case = case(&tab);
    assert_eq!(
        screen.text("[data-lie]"),
        case.statements()[case.liar()].to_string()
    );
    assert_eq!(screen.text(".readout h2"), "Caso resolvido");
    assert_eq!(
        screen.texts(".deduction h3"),
        case.deduction().map(|step| step.title)
    );
    assert!(
        screen
            .text("[data-answer=true]")
            .starts_with(&case.number().to_string())
    );
    assert_eq!(screen.text("[data-testid=streak]"), "1");
}

#[test]
fn the_third_miss_brings_the_first_step_also_after_a_reload() {
    let tab = Tab::open(DAILY);
    let misses = misses(&tab, 3);
    tab.play(&misses[..2]);
    assert!(!tab.screen().has(".free-step, [data-suspect]"));
    tab.play(&misses[2..]);

    let [clash, ..] = case(&tab).deduction();
    let suspects = clash
        .witnesses
        .iter()
        .map(|&place| case(&tab).statements()[place].to_string());
    for screen in [tab.screen(), tab.reloaded().screen()] {
        assert!(screen.text(".free-step").ends_with(&clash.title));
        assert_eq!(
            screen.texts("[data-suspect] [data-testid=claim]"),
            Vec::from_iter(suspects.clone())
        );
    }
}

#[test]
fn one_try_has_its_own_verdict_and_the_sixth_miss_loses() {
    let tab = Tab::open(DAILY);
    tab.win();
    assert_eq!(tab.screen().text(".readout h2"), "Elementar!");
    assert!(tab.shared().contains("\nDetetive 1/6 🟩\n"));

    let tab = Tab::open(DAILY);
    tab.play(&misses(&tab, 6));
    let elsewhere = Tab::open(DAILY);
    assert_eq!(elsewhere.import(&tab.export()), "1 partida adicionada.");
    for tab in [tab.reloaded(), elsewhere] {
        assert_eq!(tab.reads(), format!("Você perdeu [{}]", tab.answers()));
        assert_eq!(tab.figures(["games", "won"]), ["1", "0%"]);
        assert_eq!(tab.screen().button("ANALISAR"), None);
    }
}

#[test]
fn a_note_goes_round_and_survives_a_reload_with_its_round() {
    let tab = Tab::open(FREE);
    tab.draw(45);
    [0, 2, 2, 4, 4, 4].into_iter().for_each(|place| {
        tab.find(&format!(".witnesses li:nth-child({}) button", place + 1))
            .click()
    });
    let reloaded = tab.reloaded();
    assert_eq!(reloaded.screen().texts(CLAIMS), tab.screen().texts(CLAIMS));
    assert_eq!(
        reloaded.screen().texts(".says small"),
        ["desconfio", "", "confio", "", ""]
    );
    assert_eq!(
        (case(&reloaded), reloaded.platform.requests()),
        (case(&tab), vec![])
    );
    assert!(!tab.export().contains("witnesses"));
}

#[test]
fn a_duel_has_the_same_witnesses_and_finds_its_makers_game() {
    for hash in [FREE, DAILY] {
        let tab = Tab::open(hash);
        if hash == FREE {
            tab.draw(176);
        }
        tab.play(&misses(&tab, 2));
        tab.win();
        let friend = Tab::open(&tab.shared_hash());
        assert_eq!(case(&friend), case(&tab));
        friend.win();
        tab.visit(&friend.shared_hash());
        assert_eq!(
            tab.panel(Panel::Duel).text(".headline"),
            "Seu rival venceu o desafio."
        );
    }
}

#[test]
fn its_daily_and_mentirosos_are_two_games_and_either_keeps_the_day() {
    let tab = Tab::open(DAILY);
    tab.win_days("#/numero/diaria", [24]);
    tab.win_days(DAILY, [25]);
    assert_eq!(tab.figures(["day-streak", "games"]), ["2", "1"]);
}

#[test]
fn a_plain_win_offers_todays_until_it_is_played() {
    let tab = Tab::with_secret(15);
    let offers = || tab.screen().attrs(".context a", "href").concat();
    assert_eq!(offers(), "");
    tab.play("15");
    assert_eq!(offers(), DAILY);
    Tab::on(tab.platform, DAILY).win();
    tab.wake();
    assert_eq!(
        (tab.message(), offers()),
        ("Você acertou!!!".into(), "".into())
    );
}

#[test]
fn a_free_case_is_the_same_after_a_reload_with_no_guess() {
    let tab = Tab::open(FREE);
    tab.draw(45);
    assert_eq!(
        tab.reloaded().screen().texts(CLAIMS),
        tab.screen().texts(CLAIMS)
    );
}

#[test]
fn midnight_replaces_the_daily_only_if_it_was_not_touched() {
    type Touch = fn(&Tab);
    let touches: [(Touch, &str); 3] = [
        (|tab| tab.enter("12"), "#25"),
        (|tab| tab.find(".witnesses button").click(), "#25"),
        (|_| (), "#26"),
    ];
    for (touch, day) in touches {
        let tab = Tab::open(DAILY);
        touch(&tab);
        tab.go_to_day(26);
        assert_eq!(tab.screen().text("[data-testid=day]"), day);
    }
}
