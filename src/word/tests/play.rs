//! Playing, as rendered.

use super::tab::{Tab, challenge_hash, device};
use super::{MISSES, WORD_LISTS};
use crate::platform::NoReply;
use crate::testing::native::settle;

#[test]
fn each_mode_has_its_boards_and_tries() {
    for (hash, boards, tries) in
        [("#/palavra", 1, 6), ("#/palavra/2", 2, 7), ("#/palavra/4/diaria", 4, 9)]
    {
        let screen = Tab::open(device(), hash).screen();
        assert_eq!(screen.all("table[data-testid=board]").len(), boards);
        assert_eq!(screen.all("[data-testid=board] tr").len(), boards * tries);
        assert_eq!(screen.all("[data-testid=board] td").len(), boards * tries * 5);
        assert_eq!(screen.all("[data-key]").len(), 26);
    }
}

#[test]
fn the_draft_is_mirrored_and_only_five_letters_can_be_sent() {
    let tab = Tab::against("termo");
    for (text, row, can_send, message) in [
        ("for", "FOR", false, ""),
        ("força", "FORÇA", true, ""),
        ("forças", "FORÇA", false, "O texto tem mais de 5 letras"),
        ("f0rça", "FRÇA", false, "Use apenas letras"),
    ] {
        tab.enter(text);
        assert_eq!(tab.rows(0), [row]);
        assert_eq!(
            (tab.screen().button("ENVIAR"), tab.message().as_str()),
            (Some(can_send), message)
        );
    }
    tab.enter(&"a".repeat(201));
    assert!(tab.message().contains("limite é de 200"));
    assert_eq!(tab.state.draft().text(), "f0rça");
}

#[test]
fn played_rows_show_marks_and_the_proper_spelling() {
    for (answer, guess, row) in [
        ("carta", "arara", "ARARA YY--G"),
        ("termo", "torta", "TORTA GYG--"),
        ("carro", "barao", "BARÃO -GG-G"),
        ("mamão", "mamao", "MAMÃO GGGGG"),
    ] {
        let tab = Tab::against(answer);
        tab.play(guess);
        assert_eq!(tab.rows(0), [row]);
        assert!(tab.screen().text("#announcement").starts_with("Tentativa 1"));
    }
}

#[test]
fn a_key_shows_the_best_that_is_known_also_after_a_reload() {
    let tab = Tab::against("termo");
    tab.play("torta");
    for screen in [tab.screen(), tab.reloaded().screen()] {
        assert_eq!(screen.attrs("[data-key][data-mark]", "data-key"), ["r", "t", "o", "a"]);
        assert_eq!(
            screen.attrs("[data-key]", "data-mark"),
            ["correct", "correct", "present", "absent"]
        );
    }
}

#[test]
fn with_more_boards_a_key_has_a_part_for_each() {
    let tab = Tab::against("termo carta sinal mamão");
    tab.play("torta");
    let screen = tab.screen();
    assert_eq!(
        screen.attrs("[data-key=o] i", "data-part"),
        ["present", "absent", "absent", "present"]
    );
    assert!(!screen.has("[data-key][data-mark]"));
}

#[test]
fn a_refusal_costs_no_try_and_keeps_the_draft() {
    let tab = Tab::against("termo");
    tab.play("carta");
    for (guess, message) in [
        ("ABCDE", "Palavra não encontrada"),
        ("CARTA", "Você já tentou essa palavra"),
        ("CAR", "A palavra tem 5 letras"),
    ] {
        tab.play(guess);
        assert_eq!(tab.message(), message);
        assert_eq!(tab.rows(0)[1..], [guess]);
        assert!(tab.screen().has(".shake-again"));
    }
    tab.state.submit();
    assert!(tab.screen().has(".shake"), "a second refusal shakes again");
}

#[test]
fn the_result_names_the_outcome_and_the_answer() {
    for (misses, outcome) in
        [(1, "Excelente"), (2, "Muito bom"), (5, "Foi por pouco"), (6, "Você perdeu")]
    {
        let tab = Tab::against("mamão");
        tab.play(&MISSES[..misses].join(" "));
        tab.play("mamao");
        assert_eq!(tab.outcome().unwrap(), outcome);
        let screen = tab.screen();
        assert_eq!(screen.text("#answers a"), "MAMÃO");
        assert_eq!(screen.attrs("#answers a", "href"), ["https://pt.wiktionary.org/wiki/mamão"]);
        assert_eq!((screen.button("NOVA PARTIDA"), screen.button("ENVIAR")), (Some(true), None));
        assert_eq!(tab.rows(0).len(), (misses + 1).min(6));
    }
}

#[test]
fn a_new_game_has_a_new_word() {
    let tab = Tab::open(device(), "#/palavra");
    let first = tab.answers();
    tab.win();
    tab.state.new_game();
    tab.state.new_game();
    assert_ne!(tab.answers(), first);
    assert_eq!((tab.rows(0).len(), tab.outcome()), (0, None));
    assert_eq!(tab.reloaded().answers(), tab.answers());
}

#[test]
fn hard_mode_names_the_clue_and_can_only_be_left() {
    let tab = Tab::against("carro");
    tab.state.set_hard(true);
    tab.play("corar cargo");
    assert_eq!(tab.message(), "Modo difícil: a palavra precisa ter dois R");

    let tab = tab.reloaded();
    assert!(tab.state.is_hard() && tab.state.can_change_hard_mode());
    tab.state.set_hard(false);
    tab.play("cargo");
    assert_eq!(tab.rows(0), ["CORAR GYGYY", "CARGO GGG-G"]);
    assert!(!tab.state.is_hard() && !tab.state.can_change_hard_mode());
}

#[test]
fn a_damaged_challenge_offers_a_way_on() {
    for hash in ["#/palavra/desafio/Y2FydG".into(), challenge_hash("abcde")] {
        let tab = Tab::open(device(), &hash);
        assert_eq!(tab.screen().text(".obstacle h2"), "Desafio inválido");
        tab.state.new_game();
        assert_eq!(tab.host.last_handed_out(), "#/palavra");
        assert!(tab.screen().has("[data-testid=board]"));
    }
}

#[test]
fn word_lists_that_fail_can_be_retried_and_an_early_guess_waits_for_them() {
    let tab = Tab::loading(device(), &challenge_hash("termo"));
    tab.host.fail(NoReply::Unreachable);
    assert_eq!(tab.screen().button("TENTAR DE NOVO"), Some(true));
    tab.state.load_word_lists();
    tab.host.reply(200, "<html>Wi-Fi login</html>");
    assert_eq!(tab.screen().button("TENTAR DE NOVO"), Some(true));

    tab.state.load_word_lists();
    tab.play("torta");
    assert_eq!(tab.message(), "Carregando as palavras…");
    tab.host.reply(200, WORD_LISTS);
    settle();
    assert_eq!(tab.rows(0), ["TORTA GYG--"]);
}
