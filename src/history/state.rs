//! The history program's signals, and what it looks after while it runs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::keeping::STREAK_TO_LOSE;
use rules::page::Page;
use rules::panel::{Panel, Scene};
use rules::settings::{CONTRAST, HAS_SEEN_KEEPING_TIP, THEME};
use rules::word::game::Game;
use rules::word::spelling::Speller;

use super::records::Records;
use crate::platform::{Device, Topic};
use crate::services::{Services, set_if_changed};
use crate::storage::backup::Backup;
use crate::word_lists::{Fetched, WordLists};

#[derive(Clone, Copy)]
pub struct HistoryState {
    pub services: Services,
    pub device: &'static dyn Device,
    pub lists: WordLists,
    /// The dialog that is open, and what it is about.
    pub panel: RwSignal<Option<(Panel, Scene)>>,
    pub shows_keeping_tip: RwSignal<bool>,
    pub is_persistent: RwSignal<bool>,
    /// Dialogs and tips belong to the hash on which they opened.
    hash: StoredValue<String>,
}

impl HistoryState {
    pub fn new(services: Services, device: &'static dyn Device) -> Self {
        let state = Self {
            services,
            device,
            lists: WordLists::new(services.host),
            panel: RwSignal::new(None),
            shows_keeping_tip: RwSignal::new(false),
            is_persistent: RwSignal::new(false),
            hash: StoredValue::new(services.host.hash()),
        };
        services.on(Topic::Navigated, move |_| state.follow_hash());
        services.on(Topic::PanelWanted, move |request| {
            state.follow_hash();
            set_if_changed(state.panel, Scene::from_request(request));
        });
        Effect::new(move || state.show_look());
        Effect::new(move || {
            if services.page() == Page::Word {
                state.need_word_lists();
            }
        });
        state.protect_storage();
        state.suggest_keeping_once();
        state
    }

    pub fn records(self) -> Records {
        Records(self.services)
    }

    pub fn backup(self) -> Backup {
        Backup { store: self.services.store, device: self.device }
    }

    pub fn need_word_lists(self) {
        if self.lists.words.get_untracked() == Fetched::Missing {
            self.lists.fetch_words(false);
        }
    }

    /// `None` until the word lists come.
    pub fn speller(self, game: &Game) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.lists.lexicon()?, chosen: self.records().spellings(game) })
    }

    pub fn ask_to_persist(self) -> impl Future<Output = bool> {
        let request = self.device.ask_to_persist();
        async move {
            self.is_persistent.set(request.await);
            self.is_persistent.get_untracked()
        }
    }

    fn follow_hash(self) {
        let hash = self.services.host.hash();
        if *self.hash.read_value() != hash {
            self.hash.set_value(hash);
            self.panel.set(None);
            self.shows_keeping_tip.set(false);
        }
    }

    fn show_look(self) {
        let store = self.services.store;
        self.device.show_look(THEME.name, THEME.number(store.setting(THEME)));
        self.device.show_look(CONTRAST.name, CONTRAST.number(store.setting(CONTRAST)));
    }

    /// Once a page, as soon as there is a result to keep, and only where it shows no prompt.
    fn protect_storage(self) {
        spawn_local(async move { self.is_persistent.set(self.device.is_persistent().await) });
        Effect::new(move |has_asked: Option<bool>| {
            if has_asked == Some(true) || self.device.habitat().prompts_to_persist() {
                return true;
            }
            let has_results = self.records().has_results();
            if has_results {
                spawn_local(async move { _ = self.ask_to_persist().await });
            }
            has_results
        });
    }

    /// When a streak has just grown, or on Hoje: never in the middle of a game.
    fn suggest_keeping_once(self) {
        let store = self.services.store;
        let has_seen = Memo::new(move |_| store.setting(HAS_SEEN_KEEPING_TIP));
        Effect::new(move |before: Option<usize>| {
            if has_seen.get() {
                return 0;
            }
            // A streak reads the open games too, but an ordinary move must not read the history.
            self.records().track_results();
            let streak = untrack(|| self.records().longest_streak());
            let has_grown = before.is_some_and(|before| streak > before);
            if streak >= STREAK_TO_LOSE && (has_grown || self.services.page() == Page::Today) {
                untrack(|| self.follow_hash());
                self.shows_keeping_tip.set(true);
                store.choose(HAS_SEEN_KEEPING_TIP, true);
            }
            streak
        });
    }
}
