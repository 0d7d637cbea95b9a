//! One browser tab on the fake platform. A second `Tab` on the same host is a reload, or another tab.

use leptos::prelude::*;

use super::{WORD_LISTS, challenge, noon};
use crate::platform::Fake;
use crate::route::word_path;
use crate::services::Services;
use crate::testing::native::{Screen, settle, start_runtime};
use crate::ui::Notices;
use crate::word::draft::Edit;
use crate::word::letters::Word;
use crate::word::{WordGame, WordRoute, WordState};

pub struct Tab {
    pub host: &'static Fake,
    pub state: WordState,
}

fn route(hash: &str) -> WordRoute {
    WordRoute::parse(word_path(hash).expect(hash))
}

pub fn challenge_hash(answers: &str) -> String {
    WordRoute::Challenge(Some(challenge(answers))).hash()
}

/// A new device, at noon on day 25.
pub fn device() -> &'static Fake {
    start_runtime();
    let host = Fake::new();
    host.set_now(noon(25));
    host
}

impl Tab {
    pub fn loading(host: &'static Fake, hash: &str) -> Self {
        Self { host, state: WordState::new(Services::new(host), route(hash)) }
    }

    pub fn open(host: &'static Fake, hash: &str) -> Self {
        let tab = Self::loading(host, hash);
        host.reply(200, WORD_LISTS);
        settle();
        tab
    }

    pub fn against(answers: &str) -> Self {
        Self::open(device(), &challenge_hash(answers))
    }

    pub fn reloaded(&self) -> Self {
        Self::open(self.host, &self.state.route().hash())
    }

    pub fn visit(&self, hash: &str) {
        self.state.open(route(hash));
    }

    /// Replaces the field's text.
    pub fn enter(&self, text: &str) {
        let edit = Edit { before_caret: text, after_caret: "", inserted: text };
        self.state.edit_draft(&self.state.draft(), &edit);
    }

    pub fn play(&self, guesses: &str) {
        for guess in guesses.split(' ') {
            self.enter(guess);
            self.state.submit();
        }
    }

    pub fn answers(&self) -> String {
        let game = self.state.game().unwrap();
        Vec::from_iter(game.puzzle().answers().iter().map(|&word| Word::join(&[word]))).join(" ")
    }

    pub fn win(&self) {
        self.play(&self.answers());
    }

    pub fn screen(&self) -> Screen {
        let state = self.state;
        Screen::of(|| view! { <WordGame state /><Notices store=state.services.store /> })
    }

    pub fn message(&self) -> String {
        self.screen().text("[data-testid=message]")
    }

    pub fn outcome(&self) -> Option<String> {
        self.screen().texts("[data-testid=result] #outcome").pop()
    }

    /// The rows of a board that have letters, such as `TORTA GYG--`.
    pub fn rows(&self, board: usize) -> Vec<String> {
        let screen = self.screen();
        let row = |number| {
            let cells =
                format!("[data-testid=board]:nth-of-type({}) tr:nth-child({number}) td", board + 1);
            let colour = |mark| match mark {
                "correct" => 'G',
                "present" => 'Y',
                _ => '-',
            };
            let colours: String =
                screen.attrs(&cells, "data-mark").into_iter().map(colour).collect();
            format!("{} {colours}", screen.texts(&cells).concat()).trim().to_string()
        };
        (1..=9).map(row).filter(|row| !row.is_empty()).collect()
    }
}
