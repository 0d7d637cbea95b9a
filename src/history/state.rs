//! The history program's signals, and what it looks after while it runs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::any_game::AnyGame;
use rules::links::routes::{Page, Place};
use rules::page::browser_kind::STREAK_TO_LOSE;
use rules::page::message::{Message, Panel, Scene};
use rules::records::settings::{CONTRAST, HAS_SEEN_BACKUP_TIP, SHARE_IN_WORDS, THEME};
use rules::share::post::{Post, Style};
use rules::word::coach::review::{Review, review};
use rules::word::game::Game;
use rules::word::spelling::Speller;

use super::records::Records;
use super::turmas::Turmas;
use crate::platform::Event;
use crate::services::{Services, set_if_changed};
use crate::storage::backup::Backup;
use crate::word_lists::{Fetched, WordLists};

/// Time for a game's last move to be painted.
pub const AFTER_MOVE_MILLIS: u32 = 250;

#[derive(Clone, Copy)]
pub struct HistoryState {
    pub services: Services,
    pub records: Records,
    pub turmas: Turmas,
    pub lists: WordLists,
    /// Unix time in seconds, at the start of this minute. Nothing on screen counts seconds.
    pub minute: RwSignal<i64>,
    /// The dialog that is open, and what it is about.
    pub panel: RwSignal<Option<(Panel, Scene)>>,
    /// The finished game on screen.
    pub result: RwSignal<Option<Scene>>,
    pub text_to_copy: RwSignal<Option<String>>,
    pub shows_backup_tip: RwSignal<bool>,
    pub is_persistent: RwSignal<bool>,
    reviewed: StoredValue<Option<(Game, Review)>>,
    /// Dialogs and tips belong to the hash on which they opened.
    hash: StoredValue<String>,
}

pub fn use_history() -> HistoryState {
    expect_context()
}

fn this_minute(services: Services) -> i64 {
    services.platform.now() / 60 * 60
}

impl HistoryState {
    pub fn new(services: Services) -> Self {
        let records = Records::new(services);
        let state = Self {
            services,
            records,
            turmas: Turmas::new(services, records),
            lists: WordLists::new(services.platform),
            minute: RwSignal::new(this_minute(services)),
            panel: RwSignal::default(),
            result: RwSignal::default(),
            text_to_copy: RwSignal::default(),
            shows_backup_tip: RwSignal::default(),
            is_persistent: RwSignal::default(),
            reviewed: StoredValue::default(),
            hash: StoredValue::new(services.platform.hash()),
        };
        services.on(move |event| state.hear(event));
        Effect::new(move || state.show_look());
        state.protect_storage();
        state.suggest_backup_once();
        state
    }

    pub fn backup(self) -> Backup {
        Backup { store: self.services.store }
    }

    pub fn need_word_lists(self) {
        if self.lists.words.get_untracked() == Fetched::Missing {
            self.lists.fetch_words(false);
        }
    }

    /// `None` until the word lists come.
    pub fn speller(self, game: &Game) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.lists.lexicon()?, chosen: self.records.spellings(game) })
    }

    /// Waits for the word lists, and then for `delay_millis`. The latest review is remembered.
    pub fn review_of(self, game: Game, delay_millis: u32) -> LocalResource<Option<Review>> {
        let platform = self.services.platform;
        LocalResource::new(move || {
            let (lexicon, game) = (self.lists.lexicon(), game.clone());
            async move {
                if let Some((_, known)) = self.reviewed.get_value().filter(|(of, _)| *of == game) {
                    // A dialog opens sooner if it is filled in a later task.
                    platform.sleep(0).await;
                    return Some(known);
                }
                let lexicon = lexicon?;
                platform.sleep(delay_millis).await;
                let review = review(&game, lexicon, async || platform.sleep(0).await).await;
                self.reviewed.set_value(Some((game, review.clone())));
                Some(review)
            }
        })
    }

    pub fn post_style(self) -> Style {
        let Services { platform, store, .. } = self.services;
        match store.setting(CONTRAST).is_high(platform.asks_for_contrast()) {
            _ if store.setting(SHARE_IN_WORDS) => Style::InWords,
            true => Style::HighContrast,
            false => Style::Plain,
        }
    }

    /// The player's dailies of today, as far as they are finished.
    pub fn day_post(self) -> Post {
        let (records, today) = (self.records, self.services.today.get());
        let games =
            records.mine.get().into_iter().filter_map(|mode| records.result_of(mode, today));
        Post::of_day(today, games.collect(), records.run.read().streak.current)
    }

    /// It ends in the table of the player's turma or, with none, in the way to Hoje.
    pub fn day_text(self) -> String {
        let report = self.turmas.joined.get().map(|turma| turma.report(self.services.today.get()));
        let hash = report.map_or(Place::Today.hash(), |report| report.hash());
        self.day_post().text(self.post_style(), &self.services.platform.link_to(&hash))
    }

    /// A result, with the link that lets a friend try to beat it.
    pub fn share_text(self, game: &AnyGame) -> String {
        let link = self.services.platform.link_to(&self.records.duel_hash(game));
        Post::of_game(game.clone()).text(self.post_style(), &link)
    }

    pub fn ask_to_persist(self) -> impl Future<Output = bool> {
        let request = self.services.platform.ask_to_persist();
        async move {
            self.is_persistent.set(request.await);
            self.is_persistent.get_untracked()
        }
    }

    fn hear(self, event: &Event) {
        match event {
            Event::Navigated => self.follow_hash(),
            Event::TimePassed => set_if_changed(self.minute, this_minute(self.services)),
            Event::Message(Message::PanelWanted(panel, scene)) => {
                self.follow_hash();
                set_if_changed(self.panel, Some((*panel, scene.clone())));
            }
            Event::Message(Message::ResultShown(scene)) => self.take_result(scene),
            // The next game may have shown its own already.
            Event::Message(Message::ResultLeft(scene))
                if self.result.read().as_ref() == Some(scene) =>
            {
                self.result.set(None);
            }
            _ => {}
        }
    }

    /// The coach has something to say of a word game.
    fn take_result(self, scene: &Scene) {
        self.result.set(Some(scene.clone()));
        if scene.mode.page() == Page::Word {
            spawn_local(async move {
                self.services.platform.sleep(AFTER_MOVE_MILLIS).await;
                self.need_word_lists();
            });
        }
    }

    fn follow_hash(self) {
        let hash = self.services.platform.hash();
        if *self.hash.read_value() != hash {
            self.hash.set_value(hash);
            self.panel.set(None);
            self.text_to_copy.set(None);
            self.shows_backup_tip.set(false);
        }
    }

    fn show_look(self) {
        let Services { platform, store, .. } = self.services;
        platform.show_look(THEME.name, THEME.number(store.setting(THEME)));
        platform.show_look(CONTRAST.name, CONTRAST.number(store.setting(CONTRAST)));
    }

    /// Once a page, as soon as there is a result to keep, and only where it shows no prompt.
    fn protect_storage(self) {
        let platform = self.services.platform;
        spawn_local(async move { self.is_persistent.set(platform.is_persistent().await) });
        Effect::new(move |has_asked: Option<bool>| {
            if has_asked == Some(true) || platform.browser_kind().prompts_to_persist() {
                return true;
            }
            let has_results = self.records.has_results.get();
            if has_results {
                spawn_local(async move { _ = self.ask_to_persist().await });
            }
            has_results
        });
    }

    /// When a streak has just grown, or on Hoje: never in the middle of a game.
    fn suggest_backup_once(self) {
        let Services { store, page, .. } = self.services;
        let streak = move || {
            if store.setting(HAS_SEEN_BACKUP_TIP) {
                0
            } else {
                self.records.run.read().streak.current
            }
        };
        let suggest = move |&(streak, page): &(usize, Page), before: Option<&(usize, Page)>, _| {
            let has_grown = before.is_some_and(|&(before, _)| streak > before);
            if streak >= STREAK_TO_LOSE && (has_grown || page == Page::Today) {
                self.follow_hash();
                self.shows_backup_tip.set(true);
                store.choose(HAS_SEEN_BACKUP_TIP, true);
            }
        };
        Effect::watch(move || (streak(), page.get()), suggest, true);
    }
}
