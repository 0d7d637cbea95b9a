//! Reloads, other tabs and storage that misbehaves.

use leptos::prelude::*;
use rules::word::RESULTS;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::platform::{Event, StorageState};
use crate::testing::{Tab, challenge_hash, device};

const OPEN: &str = "palpite.word.open";

#[test]
fn a_half_typed_word_survives_a_reload_and_a_change_of_mode() {
    let tab = Tab::open("#/palavra");
    tab.enter("maç");
    assert_eq!(tab.reloaded().rows(0), ["MAÇ"]);
    tab.visit("#/palavra/2");
    assert!(tab.rows(0).is_empty());
    tab.visit("#/palavra");
    assert_eq!(tab.rows(0), ["MAÇ"]);
}

#[test]
fn a_tab_that_wakes_shows_what_another_played() {
    let first = Tab::open("#/palavra");
    first.reloaded().play("aulas");
    first.wake();
    assert_eq!(first.rows(0).len(), 1);
}

#[test]
fn a_reload_after_the_last_guess_keeps_the_result_counted_once() {
    for hash in ["#/palavra", "#/palavra/2/diaria", &challenge_hash("termo")] {
        let tab = Tab::open(hash);
        tab.win();
        let reloaded = tab.reloaded().reloaded();
        assert_eq!(reloaded.outcome().unwrap(), "Excelente");
        assert_eq!(reloaded.figures(["games"]), ["1"]);
    }
}

#[test]
fn a_win_in_one_tab_stands_when_the_other_plays_on() {
    for hash in ["#/palavra", "#/palavra/diaria"] {
        let first = Tab::open(hash);
        let second = first.reloaded();
        first.play("aulas");
        second.play("reajo");
        first.win();
        second.play("atire");
        assert_eq!(second.outcome().unwrap(), "Muito bom");
        assert_eq!(second.rows(0), first.rows(0));
        assert_eq!(second.figures(["games"]), ["1"]);
    }
}

#[test]
fn a_guess_meant_for_one_game_is_not_played_in_the_next() {
    let first = Tab::open("#/palavra");
    let second = first.reloaded();
    first.win();
    first.click("NOVA PARTIDA");
    second.play("aulas");
    assert_eq!(
        (second.answers(), second.rows(0).len()),
        (first.answers(), 0)
    );
}

#[test]
fn every_mode_keeps_its_game_in_progress() {
    let tab = Tab::open("#/palavra");
    let hashes = [
        "#/palavra",
        "#/palavra/4",
        "#/palavra/diaria",
        "#/palavra/2/diaria/3",
        &challenge_hash("termo"),
    ];
    let rows = hashes.map(|hash| {
        tab.visit(hash);
        tab.play("aulas");
        tab.rows(0)
    });
    tab.visit(&challenge_hash("carta"));
    tab.win();
    for (hash, rows) in hashes.into_iter().zip(rows) {
        assert_eq!(
            (Tab::on(tab.platform, hash).rows(0), rows.len()),
            (rows.clone(), 1)
        );
    }
}

#[test]
fn blocked_or_full_storage_is_playable_with_a_notice() {
    for (state, notice) in [
        (StorageState::Blocked, "bloqueou"),
        (StorageState::Full, "Sem espaço"),
    ] {
        let platform = device();
        platform.machine().storage_state = state;
        let tab = Tab::on(platform, "#/palavra");
        tab.play("aulas");
        tab.visit("#/palavra/diaria");
        tab.visit("#/palavra");
        tab.win();
        assert_eq!(
            (tab.rows(0).len(), tab.figures(["games"])),
            (2, ["1".into()])
        );
        assert!(tab.screen().text(".notice").contains(notice));
    }
}

#[test]
fn corrupt_data_is_set_aside_and_newer_data_is_left_alone() {
    for (value, kept_in, notice) in [
        ("{oops\n", "palpite.word.open.unreadable", "danificados"),
        ("palpite 2\nanything", OPEN, "mais nova"),
    ] {
        let platform = device();
        platform.write(OPEN, value);
        let tab = Tab::on(platform, "#/palavra");
        tab.win();
        assert_eq!(tab.outcome().unwrap(), "Excelente");
        assert_eq!(platform.stored(kept_in), value);
        assert!(tab.screen().text(".notice").contains(notice));
    }
}

#[test]
fn a_game_under_way_never_reads_the_history() {
    for hash in ["#/palavra", "#/palavra/4/diaria"] {
        let tab = Tab::open(hash);
        tab.play("atire");
        tab.screen();
        tab.platform.take_reads();
        tab.play("aulas reajo");
        tab.screen();
        let reads = tab.platform.take_reads();
        assert!(reads.contains(&OPEN.into()) && !reads.contains(&RESULTS.key.into()));
    }
}

#[test]
fn finished_games_leave_the_collection_that_every_move_reads() {
    let tab = Tab::open("#/palavra");
    for day in 1..=5 {
        tab.visit(&format!("#/palavra/diaria/{day}"));
        tab.win();
    }
    let records = |key| tab.platform.stored(key).lines().count() - 1;
    assert_eq!((records(OPEN), records(RESULTS.key)), (1, 5));
}

#[test]
fn a_key_press_touches_no_storage() {
    let tab = Tab::open("#/palavra/4");
    tab.screen();
    tab.platform.take_reads();
    tab.enter("carta");
    assert_eq!(tab.platform.take_reads(), [""; 0]);
}

#[test]
fn a_tab_on_hoje_does_not_read_the_history_for_anothers_move() {
    let today = Tab::open("#/hoje");
    let dailies = today.records().dailies;
    assert_eq!(dailies.get().games.len(), 0);
    Tab::on(today.platform, "#/palavra/diaria").play("aulas");
    today.platform.take_reads();
    today.platform.emit(&Event::Stored(OPEN.into()));
    assert_eq!(dailies.get().games.len(), 1);
    assert!(!today.platform.take_reads().contains(&RESULTS.key.into()));
}
