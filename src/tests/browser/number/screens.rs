//! The rendered game in every state, on the fake platform.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::Tab;

const BAD_GATEWAY: &str = r#"{"Error": "Bad Gateway", "StatusCode": 502}"#;

impl Tab {
    /// Whether the field, ENVIAR and NOVA PARTIDA can be used.
    fn controls(&self) -> [bool; 3] {
        let screen = self.screen();
        [
            screen.has("input[placeholder='Digite o palpite']:not([disabled])"),
            screen.button("ENVIAR").unwrap(),
            screen.button("NOVA PARTIDA").is_some(),
        ]
    }

    fn assert_failed_with(&self, code: u16, cause: &str) {
        assert_eq!(self.reads(), format!("Erro [{code}]"));
        assert_eq!(self.controls(), [false, false, true]);
        let screen = self.screen();
        assert!(screen.has("[data-phase=failed]"));
        assert!(
            screen.text(".cause").contains(cause),
            "{}",
            screen.text(".cause")
        );
        assert_eq!(screen.button("JOGAR SEM CONEXÃO"), Some(true));
        assert_eq!(self.platform.requests().len(), 1, "no silent retry");
    }
}

#[test]
fn loading_lets_the_player_type_but_has_no_button() {
    let tab = Tab::open("#/");
    assert_eq!(tab.platform.requests(), ["/rand?min=1&max=300"]);
    assert_eq!(tab.reads(), " [0]");
    assert_eq!(tab.controls(), [true, false, false]);

    tab.platform.wait(400);
    assert_eq!(tab.reads(), "Sorteando… [0]");

    tab.draw(15);
    assert_eq!(tab.reads(), " [0]");
    assert_eq!(tab.controls(), [true, true, false]);
}

#[test]
fn hints_lead_to_a_win() {
    let tab = Tab::with_secret(15);
    for (typed, reads) in [("150", "É menor [150]"), ("7", "É maior [7]")] {
        tab.send(typed);
        assert_eq!(tab.reads(), reads);
        assert_eq!(tab.controls(), [true, true, false]);
    }
    tab.send("15");
    tab.send("16");
    assert_eq!(tab.reads(), "Você acertou!!! [15]");
    assert_eq!(tab.controls(), [false, false, true]);
    assert!(tab.screen().has("[data-phase=won]"));
    assert_eq!(tab.screen().button("JOGAR SEM CONEXÃO"), None);
}

#[test]
fn every_kind_of_typed_text() {
    let thirty_digits = "9".repeat(30);
    let cases: [(&[&str], &str, bool); 7] = [
        (&["29", " 29 ", "029", "+29"], "É menor [29]", true),
        (&["301"], "Máximo 300! [301]", true),
        (&["999"], "Máximo 300! [999]", true),
        (&["1000", "1.000", &thirty_digits], "Máximo 300! [77]", true),
        (&["0"], "Mínimo 1! [0]", true),
        (&["-3"], "Mínimo 1! [77]", true),
        (
            &["abc", "1,5", "1.5", "1e2"],
            "Digite um número inteiro [77]",
            false,
        ),
    ];
    for (texts, reads, empties_field) in cases {
        for text in texts {
            let tab = Tab::with_secret(15);
            tab.send("77");
            tab.send(text);
            assert_eq!(tab.field().value().is_empty(), empties_field, "{text:?}");
            assert_eq!(tab.reads(), reads, "{text:?}");
        }
    }
}

#[test]
fn the_same_hint_twice_changes_the_live_region_and_the_animation() {
    let tab = Tab::with_secret(15);
    let [first, second] = ["200", "100"].map(|guess| {
        tab.send(guess);
        tab.screen()
    });
    assert_ne!(
        first.text("[role=status].status"),
        second.text("[role=status].status")
    );
    assert_ne!(
        first.attrs(".status", "data-beat"),
        second.attrs(".status", "data-beat")
    );
    assert_eq!(
        [first.text(".cause"), second.text(".cause")],
        ["", "Pela 2ª vez seguida"]
    );
}

#[test]
fn every_bad_reply_shows_its_code_and_cause() {
    for (status, body, code, cause) in [
        (502, BAD_GATEWAY, 502, "falhou"),
        (404, "<html>Not found</html>", 404, "não foi encontrado"),
        (200, BAD_GATEWAY, 502, "falhou"),
        (200, "junk", 200, "sem um número"),
        (200, r#"{"value": 301}"#, 200, "inválido"),
    ] {
        let tab = Tab::open("#/");
        tab.reply(status, body);
        tab.assert_failed_with(code, cause);
    }
}

#[test]
fn no_reply_shows_zero() {
    let tab = Tab::open("#/");
    tab.platform.fail();
    tab.assert_failed_with(0, "Sem conexão");
}

#[test]
fn a_new_game_asks_once_and_forgets_the_old_secret_at_once() {
    let tab = Tab::with_secret(15);
    tab.send("15");
    tab.click("NOVA PARTIDA");
    assert_eq!(tab.reads(), " [0]");
    assert_eq!(tab.controls(), [true, false, false]);

    tab.draw(200);
    tab.send("15");
    assert_eq!(tab.reads(), "É maior [15]");
    assert_eq!(tab.platform.requests().len(), 2);
}

#[test]
fn a_repeated_guess_says_so_beside_its_hint() {
    let tab = Tab::with_secret(15);
    tab.play("150 150");
    assert_eq!(tab.reads(), "É menor [150]");
    assert_eq!(tab.screen().text(".cause"), "Você já tentou 150");
}

#[test]
fn an_empty_send_keeps_the_hint() {
    let tab = Tab::with_secret(15);
    tab.send("");
    assert_eq!(tab.reads(), "Digite um número inteiro [0]");
    tab.send("150");
    tab.send("");
    assert_eq!(tab.reads(), "É menor [150]");
}
