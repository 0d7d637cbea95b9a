//! Each page, as the app's own router renders it.

use rules::SavedGame;
use rules::testing::hash_of;
use rules::testing::round;

use crate::testing::{Tab, device};

#[test]
fn the_number_game_starts_by_waiting_for_its_secret() {
    let tab = Tab::open("#/");
    assert_eq!(tab.reads(), " [0]");
    assert_eq!(
        ["ENVIAR", "NOVA PARTIDA"].map(|name| tab.screen().button(name)),
        [Some(false), None]
    );
}

#[test]
fn the_number_game_resumes_the_round_in_storage() {
    let device = device();
    device.write(
        "palpite.number.open",
        "palpite 1\nn300 n9-1 25 9 api 300 0 100:150,75\n",
    );
    let tab = Tab::on(device, "#/");
    assert_eq!(
        (tab.reads(), tab.tries()),
        ("É maior [75]".into(), vec![150, 75])
    );
    assert_eq!(tab.screen().text("[data-testid=range]"), "de 76 a 149");
}

#[test]
fn new_game_shows_only_once_a_round_is_over() {
    let round = round(77, None, &[]);
    let tab = Tab::open(&hash_of(rules::AnyGame::Number(round.clone())));
    tab.play("100");
    assert_eq!(tab.screen().button("NOVA PARTIDA"), None);
    tab.play("77");
    assert_eq!(
        (tab.reads(), tab.round().id()),
        ("Você acertou!!! [77]".into(), round.id())
    );
    assert_eq!(
        ["ENVIAR", "NOVA PARTIDA"].map(|name| tab.screen().button(name)),
        [Some(false), Some(true)]
    );
}

#[test]
fn the_word_game_marks_its_boards_and_ends_on_a_result() {
    let tab = Tab::against("termo");
    tab.play("torta");
    assert_eq!(
        (tab.rows(0), tab.outcome()),
        (vec!["TORTA GYG--".into()], None)
    );
    tab.win();
    assert_eq!(tab.outcome().unwrap(), "Excelente");
}

#[test]
fn detective_shows_five_claims_and_at_the_end_the_false_one() {
    let tab = Tab::open("#/numero/detetive/diaria");
    assert_eq!(
        tab.screen()
            .all("[data-testid=claim]:not([data-lie])")
            .len(),
        5
    );
    tab.win();
    assert_eq!(tab.screen().all("[data-testid=claim][data-lie]").len(), 1);
}
