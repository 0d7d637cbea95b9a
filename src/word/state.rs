//! The word game's signals, and what derives from them.

mod following;
mod typing;

use leptos::html::Input;
use leptos::prelude::*;
use rules::links::WordRoute;
use rules::settings::HARD;
use rules::word::{Boards, Draft, Game, Row, Session, Speller, Spellings};
use rules::{DeadEnd, Standing, word};

use crate::services::Services;
use crate::storage::Saves;
pub use typing::Feedback;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// The word lists have not come yet.
    Waiting,
    Blocked(DeadEnd),
    Game(Game),
}

#[derive(Clone, Copy)]
pub struct WordState {
    pub services: Services,
    pub route: StoredValue<WordRoute>,
    pub content: RwSignal<Content>,
    /// The rows that were played, board by board.
    pub rows: Memo<Vec<Vec<Row>>>,
    /// The game on screen, once it is over.
    pub finished: Memo<Option<Game>>,
    /// How many tries the game had when it came on screen. Only later ones flip.
    pub tries_when_shown: RwSignal<usize>,
    pub draft: RwSignal<Draft>,
    /// The text field, which shows the draft too.
    pub field: NodeRef<Input>,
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
    /// NOVA PARTIDA was pressed on another page, so this one starts a new game.
    wants_new_game: StoredValue<bool>,
}

pub fn use_word_state() -> WordState {
    expect_context()
}

impl WordState {
    pub fn new(services: Services) -> Self {
        let store = services.store;
        let is_newcomer = !store
            .saves::<Game>()
            .open_games()
            .iter()
            .any(|game| game.score().is_begun())
            && store.is_empty(&word::RESULTS);
        let content = RwSignal::new(Content::Waiting);
        let state = Self {
            services,
            memory: services.lasting(WordMemory::default),
            route: StoredValue::new(WordRoute::of(services.route.get())),
            content,
            rows: Memo::new(move |_| match &*content.read() {
                Content::Game(game) => game.rows_by_board(),
                _ => Vec::new(),
            }),
            finished: Memo::new(move |_| match &*content.read() {
                Content::Game(game) if game.is_over() => Some(game.clone()),
                _ => None,
            }),
            tries_when_shown: RwSignal::default(),
            draft: RwSignal::default(),
            field: NodeRef::new(),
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
        match self.content.get() {
            Content::Game(game) => Some(game),
            _ => None,
        }
    }

    /// The game, if its words were picked here.
    pub fn own_pick(self) -> Option<Game> {
        self.finished
            .get()
            .filter(|game| game.score().standing == Standing::Picked)
    }

    pub fn speller(self) -> Option<Speller<'static>> {
        Some(Speller {
            lexicon: self.services.lexicon()?,
            chosen: self.spellings.get(),
        })
    }

    pub fn session(self) -> Option<Session<'static>> {
        let prefers_hard = self.prefers_hard.get();
        Some(Session {
            game: self.game()?,
            lexicon: self.services.lexicon()?,
            prefers_hard,
        })
    }

    fn saves(self) -> Saves<Game> {
        self.services.store.saves()
    }
}
