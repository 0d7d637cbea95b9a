//! Playing, as rendered.

use rules::testing::{MISSES, WORD_LISTS};
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, challenge_hash};

#[test]
fn each_mode_has_its_boards_and_tries() {
    for (hash, boards, tries) in [
        ("#/palavra", 1, 6),
        ("#/palavra/2", 2, 7),
        ("#/palavra/4/diaria", 4, 9),
    ] {
        let screen = Tab::open(hash).screen();
        assert_eq!(screen.all("table[data-testid=board]").len(), boards);
        assert_eq!(screen.all("[data-testid=board] tr").len(), boards * tries);
        assert_eq!(
            screen.all("[data-testid=board] td").len(),
            boards * tries * 5
        );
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
    assert_eq!(tab.field().value(), "f0rça");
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
        assert!(
            tab.screen()
                .text("#announcement")
                .starts_with("Tentativa 1")
        );
    }
}

#[test]
fn a_key_shows_the_best_that_is_known_also_after_a_reload() {
    let tab = Tab::against("termo");
    tab.play("torta");
    for screen in [tab.screen(), tab.reloaded().screen()] {
        assert_eq!(
            screen.attrs("[data-key][data-mark]", "data-key"),
            ["r", "t", "o", "a"]
        );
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
    tab.submit();
    assert!(tab.screen().has(".shake"), "a second refusal shakes again");
}

#[test]
fn the_result_names_the_outcome_and_the_answer() {
    for (misses, outcome) in [
        (1, "Excelente"),
        (2, "Muito bom"),
        (5, "Foi por pouco"),
        (6, "Você perdeu"),
    ] {
        let tab = Tab::against("mamão");
        tab.play(&MISSES[..misses].join(" "));
        tab.play("mamao");
        assert_eq!(tab.outcome().unwrap(), outcome);
        let screen = tab.screen();
        assert_eq!(screen.text(".answer a"), "MAMÃO");
        assert_eq!(
            screen.attrs(".answer a", "href"),
            ["https://pt.wiktionary.org/wiki/mamão"]
        );
        assert_eq!(
            (screen.button("NOVA PARTIDA"), screen.button("ENVIAR")),
            (Some(true), None)
        );
        assert_eq!(tab.rows(0).len(), (misses + 1).min(6));
    }
}

#[test]
fn a_new_game_has_a_new_word() {
    let tab = Tab::open("#/palavra");
    let first = tab.answers();
    tab.win();
    tab.click("NOVA PARTIDA");
    assert_ne!(tab.answers(), first);
    assert_eq!((tab.rows(0).len(), tab.outcome()), (0, None));
    assert_eq!(tab.reloaded().answers(), tab.answers());
}

#[test]
fn the_result_marks_missed_words_and_says_what_each_means() {
    let tab = Tab::against("termo carta sinal mamão");
    tab.play(&format!("termo sinal mamao {}", MISSES[..6].join(" ")));
    let screen = tab.screen();
    assert_eq!(screen.texts("[data-missed] a"), ["CARTA"]);
    let meanings = screen.texts("[data-testid=meaning]");
    assert_eq!(meanings.len(), 4);
    assert!(meanings[3].to_lowercase().contains("frut"), "{meanings:?}");
}

#[test]
fn meanings_are_not_fetched_before_play() {
    let tab = Tab::against("termo");
    assert_eq!(tab.platform.requests(), ["words"]);
}

#[test]
fn a_newcomer_is_shown_the_goal_until_the_first_guess() {
    let tab = Tab::open("#/palavra/diaria");
    assert!(
        tab.screen()
            .text(".intro")
            .starts_with("Descubra a palavra de 5 letras em 6")
    );
    assert!(tab.reloaded().screen().has(".intro"));
    tab.play("aulas");
    assert!(!tab.screen().has(".intro") && !tab.reloaded().screen().has(".intro"));
}

#[test]
fn a_full_row_that_is_no_word_shows_so_before_it_is_sent() {
    let tab = Tab::against("termo");
    for (text, is_marked) in [("abcd", false), ("abcde", true), ("carta", false)] {
        tab.enter(text);
        assert_eq!(
            (tab.screen().has("tr.unknown"), tab.message()),
            (is_marked, "".into())
        );
    }
}

#[test]
fn a_guess_keeps_the_accents_that_it_was_typed_with() {
    let tab = Tab::against("termo");
    tab.play("sábia");
    assert_eq!([tab.rows(0), tab.reloaded().rows(0)], [["SÁBIA -----"]; 2]);
}

#[test]
fn links_as_messaging_apps_leave_them_give_the_same_game() {
    for (clean, passed_on) in [
        ("#/palavra/diaria/7", "#/Palavra/Diária/7."),
        ("#/palavra/desafio/Y2FydGE", "#/palavra/desafio/Y2FydGE=)"),
        ("#/palavra/4/diaria", "#%2Fpalavra/4/di%C3%A1ria&fbclid=x"),
    ] {
        assert_eq!(Tab::open(passed_on).answers(), Tab::open(clean).answers());
    }
}

#[test]
fn a_damaged_challenge_offers_a_way_on() {
    for hash in ["#/palavra/desafio/Y2FydG".into(), challenge_hash("abcde")] {
        let tab = Tab::open(&hash);
        assert_eq!(tab.screen().text(".obstacle h2"), "Desafio inválido");
        tab.click("JOGAR OUTRA PALAVRA");
        assert_eq!(tab.platform.hash(), "#/palavra");
        assert!(tab.screen().has("[data-testid=board]"));
    }
}

#[test]
fn early_guesses_wait_for_the_word_lists() {
    let tab = Tab::after_typing(&challenge_hash("termo"), "torta\nsi");
    assert_eq!(tab.rows(0), ["TORTA", "SI"]);
    tab.play("sinal");
    assert_eq!(tab.message(), "Carregando as palavras…");
    tab.reply(200, WORD_LISTS);
    assert_eq!(tab.rows(0), ["TORTA GYG--", "SINAL -----"]);
}
