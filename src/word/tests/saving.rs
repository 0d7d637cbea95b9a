//! Reloads, other tabs and storage that misbehaves.

use super::tab::{Tab, challenge_hash, device};
use crate::platform::{Platform, StorageState};
use crate::word::RESULTS;

const OPEN: &str = "palpite.word.open";

#[test]
fn the_frozen_storage_opens_whole() {
    let host = device();
    for (key, value) in [
        (OPEN, include_str!("../../../tests/fixtures/storage-v1/palpite.word.open")),
        (RESULTS.key, include_str!("../../../tests/fixtures/storage-v1/palpite.word.results")),
        ("palpite.settings", include_str!("../../../tests/fixtures/storage-v1/palpite.settings")),
    ] {
        host.write(key, value).unwrap();
    }
    let tab = Tab::open(host, "#/palavra");
    assert_eq!(tab.rows(0), ["TORTA GYG--"]);
    assert!(tab.state.game().unwrap().is_hard());
    tab.visit("#/palavra/2");
    assert_eq!(tab.answers(), "carta sinal");
    assert!(tab.state.is_hard());
    tab.visit("#/palavra/4/diaria");
    assert_eq!(tab.rows(2), ["MAMÃO GGGGG"]);
    tab.visit(&challenge_hash("carro"));
    assert_eq!(tab.rows(0), ["BARÃO -GG-G"]);
    tab.visit("#/palavra/diaria/22");
    assert_eq!(tab.outcome().unwrap(), "Excelente");
    assert_eq!(tab.state.results().len(), 8);
    assert!(!tab.screen().has(".notice"));
}

#[test]
fn a_reload_after_the_last_guess_keeps_the_result_counted_once() {
    for hash in ["#/palavra", "#/palavra/2/diaria", &challenge_hash("termo")] {
        let tab = Tab::open(device(), hash);
        tab.win();
        let reloaded = tab.reloaded().reloaded();
        assert_eq!(reloaded.outcome().unwrap(), "Excelente");
        assert_eq!(reloaded.state.results().len(), 1);
    }
}

#[test]
fn a_win_in_one_tab_stands_when_the_other_plays_on() {
    for hash in ["#/palavra", "#/palavra/diaria"] {
        let first = Tab::open(device(), hash);
        let second = first.reloaded();
        first.play("aulas");
        second.play("reajo");
        first.win();
        second.play("atire");
        assert_eq!(second.outcome().unwrap(), "Muito bom");
        assert_eq!(second.rows(0), first.rows(0));
        assert_eq!(second.state.results().len(), 1);
    }
}

#[test]
fn a_guess_meant_for_one_game_is_not_played_in_the_next() {
    let first = Tab::open(device(), "#/palavra");
    let second = first.reloaded();
    first.win();
    first.state.new_game();
    second.play("aulas");
    assert_eq!((second.answers(), second.rows(0).len()), (first.answers(), 0));
}

#[test]
fn every_mode_keeps_its_game_in_progress() {
    let tab = Tab::open(device(), "#/palavra");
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
        assert_eq!((Tab::open(tab.host, hash).rows(0), rows.len()), (rows.clone(), 1));
    }
}

#[test]
fn blocked_or_full_storage_is_playable_with_a_notice() {
    for (state, notice) in [(StorageState::Blocked, "bloqueou"), (StorageState::Full, "Sem espaço")]
    {
        let host = device();
        host.set_storage(state);
        let tab = Tab::open(host, "#/palavra");
        tab.play("aulas");
        tab.visit("#/palavra/diaria");
        tab.visit("#/palavra");
        tab.win();
        assert_eq!((tab.rows(0).len(), tab.state.results().len()), (2, 1));
        assert!(tab.screen().text(".notice").contains(notice));
    }
}

#[test]
fn corrupt_data_is_set_aside_and_newer_data_is_left_alone() {
    for (value, kept_in, notice) in [
        ("{oops\n", "palpite.word.open.unreadable", "danificados"),
        ("palpite 2\nanything", OPEN, "mais nova"),
    ] {
        let host = device();
        host.write(OPEN, value).unwrap();
        let tab = Tab::open(host, "#/palavra");
        tab.win();
        assert_eq!(tab.outcome().unwrap(), "Excelente");
        assert_eq!(host.stored(kept_in), value);
        assert!(tab.screen().text(".notice").contains(notice));
    }
}

#[test]
fn an_ordinary_move_never_reads_the_history() {
    for hash in ["#/palavra", "#/palavra/4/diaria"] {
        let tab = Tab::open(device(), hash);
        tab.host.take_reads();
        tab.play("aulas reajo");
        tab.screen();
        let reads = tab.host.take_reads();
        assert!(reads.contains(&OPEN.into()) && !reads.contains(&RESULTS.key.into()));
    }
}

#[test]
fn finished_games_leave_the_shelf_that_every_move_reads() {
    let tab = Tab::open(device(), "#/palavra");
    for day in 1..=5 {
        tab.visit(&format!("#/palavra/diaria/{day}"));
        tab.win();
    }
    assert_eq!((tab.state.open_games().len(), tab.state.results().len()), (2, 5));
}
