//! The word game's signals, and what derives from them.

mod following;
mod typing;

use leptos::html::Input;
use leptos::prelude::*;
use rules::links::GameRoute;
use rules::settings::{HARD, MARK_CONTRADICTIONS};
use rules::word::{Boards, Draft, Game, Row, Session, Speller, Spellings};
use rules::{DeadEnd, word};

use crate::services::Services;
use crate::storage::Saves;
pub use typing::Feedback;

#[derive(Clone, Copy)]
pub struct WordState {
    pub services: Services,
    saves: Saves<Game>,
    pub route: StoredValue<GameRoute>,
    pub boards: Boards,
    /// `None` until the word lists come, or if there is a `dead_end`.
    pub game: RwSignal<Option<Game>>,
    pub dead_end: RwSignal<Option<DeadEnd>>,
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
    pub marks_contradictions: Memo<bool>,
    is_draft_saved: StoredValue<bool>,
    /// NOVA PARTIDA was pressed on another page, so this one starts a new game.
    wants_new_game: StoredValue<bool>,
}

pub fn use_word_state() -> WordState {
    expect_context()
}

impl WordState {
    pub fn new(services: Services) -> Self {
        let store = services.store;
        let saves = store.saves::<Game>();
        let route = services.game_route();
        let has_begun = saves
            .open_games()
            .iter()
            .any(|game| game.score().is_begun());
        let game = RwSignal::new(None::<Game>);
        let state = Self {
            services,
            saves,
            boards: route.mode.boards(),
            route: StoredValue::new(route),
            game,
            dead_end: RwSignal::default(),
            rows: Memo::new(move |_| {
                game.get()
                    .map(|game| game.rows_by_board())
                    .unwrap_or_default()
            }),
            finished: Memo::new(move |_| game.get().filter(Game::is_over)),
            tries_when_shown: RwSignal::default(),
            draft: RwSignal::default(),
            field: NodeRef::new(),
            waiting: RwSignal::default(),
            feedback: RwSignal::default(),
            is_newcomer: RwSignal::new(!has_begun && store.is_empty(&word::RESULTS)),
            spellings: RwSignal::default(),
            prefers_hard: Memo::new(move |_| store.setting(HARD)),
            marks_contradictions: Memo::new(move |_| store.setting(MARK_CONTRADICTIONS)),
            is_draft_saved: StoredValue::new(true),
            wants_new_game: services.lasting(StoredValue::default),
        };
        state.start();
        state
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
            game: self.game.get()?,
            lexicon: self.services.lexicon()?,
            prefers_hard,
        })
    }
}
