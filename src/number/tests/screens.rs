//! The rendered game in every state, on the fake platform.

use leptos::prelude::*;

use crate::number::{NumberGame, NumberState};
use crate::platform::{Fake, NoReply, Remote};
use crate::services::Services;
use crate::testing::native::{Screen, settle, start_runtime};

const BAD_GATEWAY: &str = r#"{"Error": "Bad Gateway", "StatusCode": 502}"#;

pub struct Table {
    pub host: &'static Fake,
    pub state: NumberState,
}

impl Table {
    pub fn loading() -> Self {
        start_runtime();
        let host = Fake::new();
        let state = NumberState::new(Services::new(host));
        settle();
        Self { host, state }
    }

    pub fn with_secret(secret: u16) -> Self {
        let table = Self::loading();
        table.draw(secret);
        table
    }

    pub fn draw(&self, secret: u16) {
        self.reply(200, &format!(r#"{{"value": {secret}}}"#));
    }

    pub fn reply(&self, status: u16, body: &str) {
        settle();
        self.host.reply(status, body);
        settle();
    }

    pub fn screen(&self) -> Screen {
        Screen::of(|| view! { <NumberGame state=self.state /> })
    }

    /// The message and the LED.
    pub fn reads(&self) -> String {
        let screen = self.screen();
        let digits = screen.attrs("[data-testid=display] [data-digit]", "data-digit").concat();
        assert_eq!(screen.attrs("[role=img].display", "aria-label"), [format!("Visor: {digits}")]);
        format!("{} [{digits}]", screen.text("[role=status] [data-testid=message]"))
    }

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
        assert!(screen.text(".cause").contains(cause), "{}", screen.text(".cause"));
        assert_eq!(screen.button("JOGAR SEM CONEXÃO"), Some(true));
        assert_eq!(self.host.requests().len(), 1, "no silent retry");
    }
}

#[test]
fn loading_lets_the_player_type_but_not_send() {
    let table = Table::loading();
    assert_eq!(table.host.requests(), [Remote::Rand { min: 1, max: 300 }]);
    assert_eq!(table.reads(), " [0]");
    assert_eq!(table.controls(), [true, false, false]);
    assert!(!table.state.submit("15"));

    table.host.wake_sleepers();
    assert_eq!(table.reads(), "Sorteando… [0]");

    table.draw(15);
    assert_eq!(table.reads(), " [0]");
    assert_eq!(table.controls(), [true, true, false]);
}

#[test]
fn hints_lead_to_a_win() {
    let table = Table::with_secret(15);
    for (typed, reads) in [("150", "É menor [150]"), ("7", "É maior [7]")] {
        table.state.submit(typed);
        assert_eq!(table.reads(), reads);
        assert_eq!(table.controls(), [true, true, false]);
    }
    table.state.submit("15");
    table.state.submit("16");
    assert_eq!(table.reads(), "Você acertou!!! [15]");
    assert_eq!(table.controls(), [false, false, true]);
    assert!(table.screen().has("[data-phase=won]"));
    assert_eq!(table.screen().button("JOGAR SEM CONEXÃO"), None);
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
        (&["", "abc", "1,5", "1.5", "1e2"], "Digite um número inteiro [77]", false),
    ];
    for (texts, reads, empties_field) in cases {
        for text in texts {
            let table = Table::with_secret(15);
            table.state.submit("77");
            assert_eq!(table.state.submit(text), empties_field, "{text:?}");
            assert_eq!(table.reads(), reads, "{text:?}");
        }
    }
}

#[test]
fn the_same_hint_twice_changes_the_live_region_and_the_animation() {
    let table = Table::with_secret(15);
    let [first, second] = [(); 2].map(|()| {
        table.state.submit("200");
        table.screen()
    });
    assert_ne!(first.text("[role=status].status"), second.text("[role=status].status"));
    assert_ne!(first.attrs(".message", "data-beat"), second.attrs(".message", "data-beat"));
}

#[test]
fn every_bad_reply_shows_its_code_and_cause() {
    for (status, body, code, cause) in [
        (502, BAD_GATEWAY, 502, "falhou"),
        (404, "<html>Not found</html>", 404, "não foi encontrado"),
        (400, "", 400, "recusou"),
        (500, r#"{"value": 15}"#, 500, "falhou"),
        (200, BAD_GATEWAY, 502, "falhou"),
        (200, r#"{"Error": "x", "StatusCode": 5020}"#, 200, "falhou"),
        (200, r#"{"Error": "x", "StatusCode": -1}"#, 200, "falhou"),
        (200, "junk", 200, "sem um número"),
        (200, "{}", 200, "sem um número"),
        (200, "[15, null]", 200, "sem um número"),
        (200, r#"{"value": "15"}"#, 200, "sem um número"),
        (200, r#"{"value": 0}"#, 200, "inválido"),
        (200, r#"{"value": 301}"#, 200, "inválido"),
        (200, r#"{"value": 1.5}"#, 200, "sem um número"),
        (200, &format!(r#"{{"a": {}"#, "[".repeat(1_000_000)), 200, "sem um número"),
        (200, r#"{"value": 65551}"#, 200, "inválido"),
    ] {
        let table = Table::loading();
        table.reply(status, body);
        table.assert_failed_with(code, cause);
    }
}

#[test]
fn no_reply_shows_zero() {
    for (failure, cause) in [(NoReply::Unreachable, "Sem conexão"), (NoReply::TimedOut, "demorou")]
    {
        let table = Table::loading();
        table.host.fail(failure);
        table.assert_failed_with(0, cause);
    }
}

#[test]
fn a_new_game_asks_once_and_forgets_the_old_secret_at_once() {
    let table = Table::with_secret(15);
    table.state.submit("15");
    table.state.new_game();
    table.state.new_game();
    assert!(!table.state.submit("15"));
    assert_eq!(table.reads(), " [0]");
    assert_eq!(table.controls(), [true, false, false]);

    table.draw(200);
    table.state.submit("15");
    assert_eq!(table.reads(), "É maior [15]");
    assert_eq!(table.host.requests().len(), 2);
}

#[test]
fn practice_is_labelled_and_lasts_one_round() {
    let table = Table::loading();
    table.reply(502, BAD_GATEWAY);
    table.state.start_practice();
    assert_eq!(table.reads(), " [0]");
    assert_eq!(table.screen().text(".badge"), "Treino");

    (1..=300).for_each(|number| _ = table.state.submit(&number.to_string()));
    assert!(table.reads().starts_with("Você acertou!!!"));
    assert_eq!(table.screen().text(".badge"), "Treino");
    assert_eq!(table.host.requests().len(), 1);

    table.state.new_game();
    assert_eq!(table.screen().text(".badge"), "");
    assert_eq!(table.host.requests().len(), 2);
}

#[test]
fn each_digit_lights_its_segments() {
    let lit =
        ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
    let table = Table::with_secret(300);
    for (digit, segments) in lit.into_iter().enumerate() {
        table.state.submit(&digit.to_string());
        let screen = table.screen();
        assert_eq!(screen.attrs("[data-digit] > *", "data-segment").concat(), "abcdefg");
        assert_eq!(screen.attrs("[data-lit]", "data-segment").concat(), segments);
    }
}
