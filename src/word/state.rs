//! The word game's signals, and what derives from them.

mod following;
mod typing;

use leptos::prelude::*;
use rules::links::WordRoute;
use rules::settings::HARD;
use rules::word::{Boards, Draft, Game, Row, Session, Speller, Spellings};
use rules::{DeadEnd, Standing, word};

use crate::services::Services;
use crate::storage::Saves;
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
    pub route: StoredValue<WordRoute>,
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
    /// Until the first guess on this device.
    pub is_newcomer: RwSignal<bool>,
    spellings: RwSignal<Spellings>,
    prefers_hard: Memo<bool>,
    is_draft_saved: StoredValue<bool>,
    memory: WordMemory,
}

/// What outlives the page.
#[derive(Clone, Copy, Default)]
struct WordMemory {
    /// NOVA PARTIDA is leading to the next page.
    wants_new_game: StoredValue<bool>,
}

pub fn use_word_state() -> WordState {
    expect_context()
}

impl WordState {
    pub fn new(services: Services) -> Self {
        let store = services.store;
        let is_newcomer =
            !store.saves::<Game>().open_games().iter().any(|game| game.score().is_begun())
                && store.is_empty(&word::RESULTS);
        let table = RwSignal::new(Table::Waiting);
        let state = Self {
            services,
            memory: services.lasting(WordMemory::default),
            route: StoredValue::new(WordRoute::of(services.route.get())),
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
        self.route.read_value().boards()
    }

    pub fn game(self) -> Option<Game> {
        match self.table.get() {
            Table::Set(game) => Some(game),
            _ => None,
        }
    }

    /// The game, if its words were picked here.
    pub fn own_pick(self) -> Option<Game> {
        self.finished.get().filter(|game| game.score().standing == Standing::Picked)
    }

    pub fn speller(self) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.services.lexicon()?, chosen: self.spellings.get() })
    }

    pub fn session(self) -> Option<Session<'static>> {
        let prefers_hard = self.prefers_hard.get();
        Some(Session { game: self.game()?, lexicon: self.services.lexicon()?, prefers_hard })
    }

    fn saves(self) -> Saves<Game> {
        self.services.store.saves()
    }
}
