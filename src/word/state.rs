//! The word game's signals, and what derives from them.

mod opening;
mod typing;

use leptos::prelude::*;
use rules::links::link::DeadEnd;
use rules::links::word_route::WordRoute;
use rules::mode::Mode;
use rules::page::message::Scene;
use rules::records::settings::{HARD, HAS_SEEN_INTRO};
use rules::word::boards::Boards;
use rules::word::draft::Draft;
use rules::word::game::Game;
use rules::word::marks::Row;
use rules::word::record;
use rules::word::session::Session;
use rules::word::spelling::{Speller, Spellings};

use super::saves::Saves;
use crate::services::Services;
use crate::word_lists::WordLists;
pub use typing::Feedback;

#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    /// For the word lists.
    Waiting,
    Blocked(DeadEnd),
    Set(Game),
}

#[derive(Clone, Copy)]
pub struct WordState {
    pub services: Services,
    pub lists: WordLists,
    pub route: RwSignal<WordRoute>,
    pub table: RwSignal<Table>,
    /// What each board has been played.
    pub rows: Memo<Vec<Vec<Row>>>,
    /// The game on the table, once it is over.
    pub finished: Memo<Option<Game>>,
    /// How many tries the game had when it came on screen. Only later ones flip.
    pub tries_when_laid: RwSignal<usize>,
    pub draft: RwSignal<Draft>,
    /// Guesses for the puzzle on screen, sent while the word lists were on their way.
    pub waiting: RwSignal<Vec<Draft>>,
    pub feedback: RwSignal<Feedback>,
    /// On a first visit, until the first guess.
    pub is_newcomer: RwSignal<bool>,
    spellings: RwSignal<Spellings>,
    prefers_hard: Memo<bool>,
    is_draft_saved: StoredValue<bool>,
}

pub fn use_word_state() -> WordState {
    expect_context()
}

impl WordState {
    pub fn new(services: Services) -> Self {
        let Services { platform, store, .. } = services;
        let is_newcomer = !store.setting(HAS_SEEN_INTRO) && Saves(store).open_games().is_empty();
        if is_newcomer {
            store.choose(HAS_SEEN_INTRO, true);
        }
        let table = RwSignal::new(Table::Waiting);
        let state = Self {
            services,
            lists: WordLists::new(platform),
            route: RwSignal::new(WordRoute::parse(&platform.hash())),
            table,
            rows: Memo::new(move |_| match &*table.read() {
                Table::Set(game) => game.rows_by_board(),
                _ => Vec::new(),
            }),
            finished: Memo::new(move |_| match &*table.read() {
                Table::Set(game) if game.is_over() => Some(game.clone()),
                _ => None,
            }),
            tries_when_laid: RwSignal::default(),
            draft: RwSignal::default(),
            waiting: RwSignal::default(),
            feedback: RwSignal::default(),
            is_newcomer: RwSignal::new(is_newcomer),
            spellings: RwSignal::default(),
            prefers_hard: Memo::new(move |_| store.setting(HARD)),
            is_draft_saved: StoredValue::new(true),
        };
        state.start();
        state
    }

    pub fn boards(self) -> Boards {
        self.route.read().boards()
    }

    pub fn game(self) -> Option<Game> {
        match self.table.get() {
            Table::Set(game) => Some(game),
            _ => None,
        }
    }

    pub fn speller(self) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.lists.lexicon()?, chosen: self.spellings.get() })
    }

    pub fn session(self) -> Option<Session<'static>> {
        let prefers_hard = self.prefers_hard.get();
        Some(Session { game: self.game()?, lexicon: self.lists.lexicon()?, prefers_hard })
    }

    pub fn scene(self) -> Scene {
        let record = self.game().as_ref().map(record::encode).unwrap_or_default();
        Scene { mode: Mode::of_word_route(&self.route.read()), record }
    }

    fn saves(self) -> Saves {
        Saves(self.services.store)
    }
}
