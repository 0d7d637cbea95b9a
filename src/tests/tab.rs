//! One browser tab. With no DOM to keep them, it holds the state of the page that the route asks for.

use std::cell::RefCell;

use leptos::prelude::*;
use rules::AnyGame;
use rules::links::{Page, Route, WordRoute};
use rules::testing::{challenge, noon};
use rules::transfer::Export;
use rules::word::{Edit, Word};

use crate::app::{page_view, provide_app};
use crate::number::{NumberGame, NumberState};
use crate::platform::{Event, Fake};
use crate::records::Records;
use crate::services::Services;
use crate::sharing::duel_text;
use crate::storage::Store;
use crate::testing::native::{Screen, settle, start_runtime};
use crate::turma::Turmas;
use crate::ui::{Notices, Overlays, Panel, use_overlays};
use crate::word::{WordGame, WordState};

pub struct Tab {
    pub platform: &'static Fake,
    pub services: Services,
    app: Owner,
    shown: RefCell<Option<Shown>>,
}

#[derive(Clone)]
struct Shown {
    route: Route,
    owner: Owner,
    number: Option<NumberState>,
    word: Option<WordState>,
}

/// A new device, at noon on day 25, whose tab has not started yet.
pub fn device() -> &'static Fake {
    start_runtime();
    Fake::new("")
}

pub fn challenge_hash(answers: &str) -> String {
    WordRoute::Challenge(challenge(answers), Default::default(), None).hash()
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
        Self::start(device.new_tab(hash))
    }

    /// After those keys were pressed on the page's static frame.
    pub fn after_typing(hash: &str, keys: &str) -> Self {
        let platform = device().new_tab(hash);
        platform.type_on_frame(platform.now(), keys);
        Self::start(platform)
    }

    pub fn start(platform: &'static Fake) -> Self {
        let app = Owner::new();
        let services = app.with(|| provide_app(platform));
        let tab = Self { platform, services, app, shown: RefCell::default() };
        tab.shown();
        tab
    }

    pub fn reloaded(&self) -> Self {
        self.platform.emit(&Event::Hidden);
        settle();
        Self::on(self.platform, &self.platform.hash())
    }

    pub fn visit(&self, hash: &str) {
        self.platform.go_to(hash);
        self.shown();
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
        self.platform.emit(&Event::Stored(String::new()));
        settle();
    }

    pub fn number(&self) -> NumberState {
        self.shown().number.unwrap()
    }

    pub fn word(&self) -> WordState {
        self.shown().word.unwrap()
    }

    pub fn store(&self) -> Store {
        self.services.store
    }

    pub fn records(&self) -> Records {
        self.app.with(|| Records::new(self.services))
    }

    /// The day's post, for the turma that was on the page last.
    pub fn day_text(&self) -> String {
        let turmas = self.turmas();
        let joined = turmas.shown.get().filter(|turma| turma.me().is_some());
        turmas.day_text(joined.as_ref()).unwrap()
    }

    pub fn turmas(&self) -> Turmas {
        self.app.with(|| Turmas::new(self.services, self.records()))
    }

    fn page(&self) -> Page {
        self.services.route.get().place.page()
    }

    /// As `Pages` does, it makes a page for each route.
    fn shown(&self) -> Shown {
        let (route, page) = (self.services.route.get(), self.page());
        if let Some(left) = self.shown.borrow_mut().take_if(|shown| shown.route != route) {
            left.owner.cleanup();
        }
        let show = || {
            let owner = self.app.with(Owner::new);
            let (number, word) = owner.with(|| {
                provide_context(Overlays::default());
                (
                    (page == Page::Number).then(|| NumberState::new(self.services)),
                    (page == Page::Word).then(|| WordState::new(self.services)),
                )
            });
            Shown { route, owner, number, word }
        };
        let shown = self.shown.borrow_mut().get_or_insert_with(show).clone();
        settle();
        shown
    }

    fn serve_files(&self) {
        self.shown();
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
        self.within_page(|| Screen::of(|| (self.view(), view! { <Notices /> })))
    }

    pub fn within_page<T>(&self, act: impl FnOnce() -> T) -> T {
        self.shown().owner.with(act)
    }

    pub fn view(&self) -> AnyView {
        let shown = self.shown.borrow().clone().unwrap();
        match (shown.number, shown.word) {
            (Some(state), _) => view! { <NumberGame state /> }.into_any(),
            (_, Some(state)) => view! { <WordGame state /> }.into_any(),
            _ => page_view(self.page()),
        }
    }

    fn game(&self) -> AnyGame {
        match self.page() {
            Page::Word => AnyGame::Word(self.word().game().unwrap()),
            _ => AnyGame::Number(self.number().round().unwrap()),
        }
    }

    /// That dialog alone, opened for a moment.
    pub fn panel(&self, panel: Panel) -> Screen {
        let open = self.within_page(use_overlays).panel;
        open.set(Some(panel));
        let screen = self.screen().part("dialog");
        open.set(None);
        screen
    }

    /// The figures of those names, in the statistics of the mode on screen.
    pub fn figures<const N: usize>(&self, names: [&str; N]) -> [String; N] {
        let screen = self.panel(Panel::Statistics);
        names.map(|name| screen.text(&format!("[data-figure={name}] b")))
    }

    /// What COMPARTILHAR hands out for the game on screen.
    pub fn shared(&self) -> String {
        duel_text(self.services, &self.game())
    }

    pub fn shared_hash(&self) -> String {
        self.shared().split("https://palpite.test/").last().unwrap().into()
    }

    pub fn message(&self) -> String {
        self.screen_while_loading().text("[data-testid=message]")
    }

    pub fn export(&self) -> String {
        self.store().export().write()
    }

    /// What the player is told.
    pub fn import(&self, text: &str) -> String {
        let outcome = Export::read(text).map(|file| self.store().import(file));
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
        self.shown();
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
