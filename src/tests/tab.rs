//! One browser tab. As on the real page, each program starts when it is first wanted.

use std::cell::OnceCell;

use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::links::routes::Page;
use rules::links::word_route::WordRoute;
use rules::page::message::{Message, Panel, Scene};
use rules::records::export::Export;
use rules::testing::{challenge, noon};
use rules::word::draft::Edit;
use rules::word::letters::Word;

use crate::history::{History, HistoryState};
use crate::number::{NumberGame, NumberState};
use crate::platform::{Event, Fake};
use crate::services::Services;
use crate::storage::Store;
use crate::testing::native::{Screen, settle, start_runtime};
use crate::ui::Notices;
use crate::word::{WordGame, WordState};

pub struct Tab {
    pub platform: &'static Fake,
    number: OnceCell<NumberState>,
    word: OnceCell<WordState>,
    history: OnceCell<HistoryState>,
}

/// A new device, at noon on day 25, whose tab has not started yet.
pub fn device() -> &'static Fake {
    start_runtime();
    Fake::new("")
}

pub fn challenge_hash(answers: &str) -> String {
    WordRoute::Challenge(challenge(answers), Default::default(), None).hash()
}

fn provide<State: Send + Sync + 'static>(services: Services, state: State) {
    provide_context(services);
    provide_context(state);
}

/// Opening and moving about.
impl Tab {
    pub fn open(hash: &str) -> Self {
        Self::on(device(), hash)
    }

    /// Another tab of that device.
    pub fn on(device: &Fake, hash: &str) -> Self {
        let tab = Self::loading(device, hash);
        tab.serve_files();
        tab
    }

    /// With every request still unanswered.
    pub fn loading(device: &Fake, hash: &str) -> Self {
        let (number, word, history) = Default::default();
        let tab = Self { platform: device.new_tab(hash), number, word, history };
        tab.start_program();
        tab
    }

    pub fn reloaded(&self) -> Self {
        self.platform.emit(&Event::Hidden);
        Self::on(self.platform, &self.platform.hash())
    }

    pub fn visit(&self, hash: &str) {
        self.platform.go_to(hash);
        self.start_program();
        self.serve_files();
    }

    pub fn go_to_day(&self, day: i32) {
        self.set_clock(noon(day));
    }

    pub fn set_clock(&self, now: i64) {
        self.platform.set_now(now);
        settle();
    }

    /// Hears of what other tabs have stored.
    pub fn wake(&self) {
        self.platform.announce(&Message::Stored(String::new()));
        settle();
    }

    pub fn number(&self) -> NumberState {
        *self.number.get_or_init(|| NumberState::new(Services::new(self.platform)))
    }

    pub fn word(&self) -> WordState {
        *self.word.get_or_init(|| WordState::new(Services::new(self.platform)))
    }

    pub fn history(&self) -> HistoryState {
        *self.history.get_or_init(|| HistoryState::new(Services::new(self.platform)))
    }

    pub fn store(&self) -> Store {
        self.history().services.store
    }

    fn page(&self) -> Page {
        Page::of(&self.platform.hash())
    }

    fn start_program(&self) {
        match self.page() {
            Page::Number => _ = self.number(),
            Page::Word => _ = self.word(),
            _ => _ = self.history(),
        }
        settle();
    }

    fn serve_files(&self) {
        settle();
        while self.platform.serve_file() {
            settle();
        }
    }
}

/// Looking.
impl Tab {
    pub fn screen(&self) -> Screen {
        self.serve_files();
        self.screen_while_loading()
    }

    pub fn screen_while_loading(&self) -> Screen {
        let has_result = self.announce_result().is_some();
        Screen::of(|| (self.view(), has_result.then(|| self.history_view())))
    }

    /// With no DOM, a result cannot say by itself that it is shown.
    fn announce_result(&self) -> Option<()> {
        let scene = self.page().is_game().then(|| self.scene())?;
        AnyGame::of_scene(&scene).filter(|game| game.score().is_over())?;
        self.history().services.platform.announce(&Message::ResultShown(scene));
        Some(())
    }

    fn scene(&self) -> Scene {
        if self.page() == Page::Word { self.word().scene() } else { self.number().scene() }
    }

    /// Provides the page's program to the current owner, as `app.rs` does.
    pub fn view(&self) -> AnyView {
        match self.page() {
            Page::Number => {
                provide(self.number().dealer.services, self.number());
                view! { <NumberGame /><Notices /> }.into_any()
            }
            Page::Word => {
                provide(self.word().services, self.word());
                view! { <WordGame /><Notices /> }.into_any()
            }
            _ => self.history_view(),
        }
    }

    fn history_view(&self) -> AnyView {
        provide(self.history().services, self.history());
        view! { <History /> }.into_any()
    }

    /// The dialog that the game's button for `panel` opens.
    pub fn panel(&self, panel: Panel) -> Screen {
        self.history().services.open_panel(panel, self.scene());
        self.serve_files();
        Screen::of(|| self.history_view())
    }

    /// The figures of those names, in the statistics of the mode on screen.
    pub fn figures<const N: usize>(&self, names: [&str; N]) -> [String; N] {
        let screen = self.panel(Panel::Statistics);
        names.map(|name| screen.text(&format!("[data-figure={name}] b")))
    }

    /// What COMPARTILHAR hands out for the game on screen.
    pub fn shared(&self) -> String {
        self.history().share_text(&AnyGame::of_scene(&self.scene()).unwrap())
    }

    pub fn shared_hash(&self) -> String {
        self.shared().split("https://palpite.test/").last().unwrap().into()
    }

    pub fn message(&self) -> String {
        self.screen_while_loading().text("[data-testid=message]")
    }

    pub fn export(&self) -> String {
        self.history().backup().export().write()
    }

    /// What the player is told.
    pub fn import(&self, text: &str) -> String {
        let outcome = Export::read(text).map(|file| self.history().backup().import(file));
        settle();
        outcome.map_or_else(|error| error.to_string(), |imported| imported.to_string())
    }
}

/// Playing either game.
impl Tab {
    pub fn enter(&self, text: &str) {
        if self.page() == Page::Number {
            return self.number().typed.set(text.into());
        }
        self.word().edit(&self.word().draft.get(), &Edit::pasted(text));
    }

    /// As `assets/boot.js` hands over what was typed before the program started.
    pub fn type_on_frame(&self, keys: &str) {
        self.platform.announce(&Message::TypedEarly { at: self.platform.now(), keys: keys.into() });
    }

    pub fn send(&self, guess: &str) {
        self.enter(guess);
        if self.page() == Page::Number {
            self.number().send()
        } else {
            self.word().submit()
        }
        settle();
    }

    pub fn play(&self, guesses: &str) {
        guesses.split(' ').for_each(|guess| self.send(guess));
    }

    pub fn answers(&self) -> String {
        if self.page() == Page::Number {
            return self.number().round().unwrap().secret().number().to_string();
        }
        let game = self.word().game().unwrap();
        Vec::from_iter(game.puzzle().answers().iter().map(|&word| Word::join(&[word]))).join(" ")
    }

    pub fn win(&self) {
        self.play(&self.answers());
    }

    /// Wins the daily at `hash` on each of those days.
    pub fn win_days(&self, hash: &str, days: impl IntoIterator<Item = i32>) {
        for day in days {
            self.go_to_day(day);
            self.visit(hash);
            self.win();
        }
    }
}

/// The number game.
impl Tab {
    pub fn with_secret(secret: u16) -> Self {
        let tab = Self::open("#/");
        tab.draw(secret);
        tab
    }

    pub fn draw(&self, secret: u16) {
        self.reply(200, &format!(r#"{{"value": {secret}}}"#));
    }

    pub fn reply(&self, status: u16, body: &str) {
        settle();
        self.platform.reply(status, body);
        settle();
    }

    /// The message and the LED.
    pub fn reads(&self) -> String {
        let screen = self.screen();
        let digits = screen.attrs("[data-testid=display] [data-digit]", "data-digit").concat();
        assert_eq!(screen.attrs("[role=img].display", "aria-label"), [format!("Visor: {digits}")]);
        format!("{} [{digits}]", screen.text("[role=status] [data-testid=message]"))
    }
}

/// The word game.
impl Tab {
    pub fn against(answers: &str) -> Self {
        Self::open(&challenge_hash(answers))
    }

    pub fn outcome(&self) -> Option<String> {
        self.screen().texts("[data-testid=result] #outcome").pop()
    }

    /// The rows of a board that have letters, such as `TORTA GYG--`.
    pub fn rows(&self, board: usize) -> Vec<String> {
        let screen = self.screen_while_loading();
        let row = |number| {
            let cells = format!("[aria-label^='Palavra {}'] tr:nth-child({number}) td", board + 1);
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
