//! One browser tab, with the app's own pages on the fake platform.

use leptos::prelude::*;
use rules::AnyGame;
use rules::links::{Page, Target};
use rules::number::{Round, Rules, free_slot};
use rules::settings::RANGE;
use rules::testing::{game, hash_of, lexicon, noon};
use rules::transfer::Export;
use rules::word::Word;

use super::html::{Root, mount};
use super::{Screen, settle, start_runtime};
use crate::number_puzzles::open_round;
use crate::platform::{Event, Fake};
use crate::records::Records;
use crate::services::Services;
use crate::sharing::duel_text;
use crate::storage::Store;
use crate::storage::backup;
use crate::turma::day_text;
use crate::ui::Panel;
use crate::word::open_game;

pub struct Tab {
    pub platform: &'static Fake,
    pub services: Services,
    pub(super) root: Root,
    pub(super) owner: Owner,
}

/// A new device, at noon on day 25, whose tab has not started yet.
pub fn device() -> &'static Fake {
    start_runtime();
    Fake::new("")
}

pub fn challenge_hash(answers: &str) -> String {
    hash_of(AnyGame::Word(game(answers, "")))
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
        let (root, owner, services) = mount(platform);
        settle();
        Self {
            platform,
            services,
            root,
            owner,
        }
    }

    pub fn reloaded(&self) -> Self {
        self.platform.emit(&Event::Hidden);
        settle();
        Self::on(self.platform, &self.platform.hash())
    }

    pub fn visit(&self, hash: &str) {
        self.platform.go_to(hash);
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

    pub fn store(&self) -> Store {
        self.services.store
    }

    pub fn records(&self) -> Records {
        self.owner.with(crate::records::use_records)
    }

    /// Today's post, for the first turma.
    pub fn day_text(&self) -> String {
        let records = self.records();
        day_text(
            self.services,
            records,
            self.services.today.get(),
            records.scoreboards.get().first(),
        )
    }

    pub(super) fn serve_files(&self) {
        self.load_page();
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

    /// The game that a reload would open.
    pub fn game(&self) -> Option<AnyGame> {
        let route = self.services.game_route();
        let rounds = self.store().saves::<Round>();
        let in_slot = |rules| {
            rounds.in_slot(&free_slot(
                rules,
                Rules::range(rules, self.store().setting(RANGE)),
            ))
        };
        match (self.services.route.get().page(), &route.target) {
            (Page::Word, _) => open_game(self.services, Some(lexicon()), &route)
                .ok()?
                .map(AnyGame::Word),
            (Page::Number | Page::Puzzle, Target::Free) => {
                in_slot(route.mode.rules()?).map(AnyGame::Number)
            }
            (Page::Puzzle, _) => open_round(rounds, &route, self.services.today.get())
                .ok()?
                .map(AnyGame::Number),
            _ => None,
        }
    }

    #[track_caller]
    pub fn round(&self) -> Round {
        let Some(AnyGame::Number(round)) = self.game() else {
            panic!("no round is stored")
        };
        round
    }

    /// The figures of those names, in the statistics of the mode on screen.
    pub fn figures<const N: usize>(&self, names: [&str; N]) -> [String; N] {
        let screen = self.panel(Panel::Statistics);
        names.map(|name| screen.text(&format!("[data-figure={name}] b")))
    }

    /// What COMPARTILHAR hands out for the game on screen.
    pub fn shared(&self) -> String {
        duel_text(self.services, &self.game().unwrap())
    }

    pub fn shared_hash(&self) -> String {
        self.shared()
            .split("https://palpite.test/")
            .last()
            .unwrap()
            .into()
    }

    pub fn message(&self) -> String {
        self.screen_while_loading().text("[data-testid=message]")
    }

    pub fn export(&self) -> String {
        backup::export(self.store()).write()
    }

    /// What the player is told.
    pub fn import(&self, text: &str) -> String {
        let outcome = Export::read(text).map(|file| backup::import(self.store(), file));
        settle();
        outcome.map_or_else(|error| error.to_string(), |imported| imported.to_string())
    }
}

/// Playing either game.
impl Tab {
    pub fn play(&self, guesses: &str) {
        guesses.split(' ').for_each(|guess| self.send(guess));
    }

    #[track_caller]
    pub fn answers(&self) -> String {
        match self.game().unwrap() {
            AnyGame::Number(round) => round.secret().number().to_string(),
            AnyGame::Word(game) => Vec::from_iter(
                game.puzzle()
                    .answers()
                    .iter()
                    .map(|&word| Word::join(&[word])),
            )
            .join(" "),
        }
    }

    #[track_caller]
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

    /// As SIM, DESISTIR does.
    pub fn give_up(&self) {
        self.store()
            .reveal(&self.game().unwrap(), rules::Standing::GaveUp);
        settle();
    }
}

/// The number game.
impl Tab {
    pub fn draw(&self, secret: u16) {
        self.reply(200, &format!(r#"{{"value": {secret}}}"#));
    }

    pub fn reply(&self, status: u16, body: &str) {
        settle();
        self.platform.reply(status, body);
        settle();
    }

    /// The message and the display.
    pub fn reads(&self) -> String {
        let screen = self.screen();
        let digits = screen
            .attrs("[data-testid=display] [data-digit]", "data-digit")
            .concat();
        assert_eq!(
            screen.attrs("[role=img].display", "aria-label"),
            [format!("Visor: {digits}")]
        );
        format!(
            "{} [{digits}]",
            screen.text("[role=status] [data-testid=message]")
        )
    }

    pub fn tries(&self) -> Vec<u16> {
        let items = self.screen().texts("[data-testid=tries] li");
        items
            .iter()
            .map(|item| item.split(' ').next().unwrap().parse().unwrap())
            .collect()
    }
}

/// The word game.
impl Tab {
    pub fn against(answers: &str) -> Self {
        Self::open(&challenge_hash(answers))
    }

    /// As NOVA PARTIDA does.
    pub fn start_random_game(&self) {
        crate::word::start_random_game(
            self.services,
            lexicon(),
            self.services.game_route().mode.boards(),
        );
    }

    pub fn outcome(&self) -> Option<String> {
        self.screen().texts("[data-testid=result] #outcome").pop()
    }

    /// The rows of a board that have letters, such as `TORTA GYG--`.
    pub fn rows(&self, board: usize) -> Vec<String> {
        let screen = self.screen_while_loading();
        let colour = |mark: &String| match mark.as_str() {
            "correct" => 'G',
            "present" => 'Y',
            _ => '-',
        };
        let row = |number| {
            let cells = format!(
                "[aria-label^='Palavra {}'] tr:nth-child({number}) td",
                board + 1
            );
            let colours = String::from_iter(screen.attrs(&cells, "data-mark").iter().map(colour));
            format!("{} {colours}", screen.texts(&cells).concat())
                .trim()
                .to_string()
        };
        (1..=9).map(row).filter(|row| !row.is_empty()).collect()
    }
}
