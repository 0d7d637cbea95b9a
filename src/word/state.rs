//! The word game's signals: which game is on the table, and how it gets there.

mod typing;

use leptos::prelude::*;
use rules::link::DeadEnd;
use rules::mode::Mode;
use rules::page::Page;
use rules::panel::Scene;
use rules::settings::{CONTRAST, HARD, HAS_SEEN_INTRO, SHARE_IN_WORDS};
use rules::word::draft::Draft;
use rules::word::game::Game;
use rules::word::record::{self, OPEN, RESULTS};
use rules::word::route::WordRoute;
use rules::word::session::Session;
use rules::word::spelling::{Speller, Spellings};
use rules::word::telling::{Palette, emoji_grid, summary_in_words};

use super::dealer::Dealer;
use super::saves::Saves;
use crate::platform::Topic;
use crate::services::{Services, set_if_changed};
use crate::word_lists::{Fetched, WordLists};
pub use typing::Feedback;

#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Loading,
    NoWordLists,
    Blocked(DeadEnd),
    Set(Game),
}

#[derive(Clone, Copy)]
pub struct WordState {
    pub services: Services,
    pub lists: WordLists,
    route: RwSignal<WordRoute>,
    table: RwSignal<Table>,
    spellings: RwSignal<Spellings>,
    draft: RwSignal<Draft>,
    /// Sent while the word lists were on their way.
    early: RwSignal<Vec<Draft>>,
    feedback: RwSignal<Feedback>,
    is_newcomer: RwSignal<bool>,
}

impl WordState {
    pub fn new(services: Services) -> Self {
        let Services { host, store, .. } = services;
        let state = Self {
            services,
            lists: WordLists::new(host),
            route: RwSignal::new(WordRoute::parse(&host.hash())),
            table: RwSignal::new(Table::Loading),
            spellings: RwSignal::default(),
            draft: RwSignal::default(),
            early: RwSignal::default(),
            feedback: RwSignal::default(),
            is_newcomer: RwSignal::new(false),
        };
        state.lists.fetch_words(false);
        state.saves().record_finished();
        state.greet_once();

        services.on(Topic::Navigated, move |_| state.follow_hash());
        services.on(Topic::TypedEarly, move |keys| state.take_early_typing(keys));
        store.watch(&OPEN, Box::new(move || state.catch_up()));
        store.watch(&RESULTS, Box::new(move || state.take_result()));
        Effect::new(move || {
            state.lists.words.track();
            services.today();
            untrack(|| state.open_if_untouched());
        });
        state
    }

    pub fn route(self) -> WordRoute {
        self.route.get()
    }

    pub fn table(self) -> Table {
        self.table.get()
    }

    pub fn game(self) -> Option<Game> {
        match self.table() {
            Table::Set(game) => Some(game),
            _ => None,
        }
    }

    pub fn speller(self) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.lists.lexicon()?, chosen: self.spellings.get() })
    }

    pub fn session(self) -> Option<Session<'static>> {
        let prefers_hard = self.services.store.setting(HARD);
        Some(Session { game: self.game()?, lexicon: self.lists.lexicon()?, prefers_hard })
    }

    pub fn scene(self) -> Scene {
        let record = self.game().as_ref().map(record::encode).unwrap_or_default();
        Scene { mode: Mode::of_word_route(&self.route()), record }
    }

    /// On a first visit, until the first guess.
    pub fn is_newcomer(self) -> bool {
        self.is_newcomer.get()
    }

    pub fn streak(self) -> usize {
        let route = self.route();
        self.services
            .streak(Mode::of_word_route(&route), &self.saves().daily_scores(route.boards()))
    }

    pub fn share_text(self, game: &Game) -> String {
        let Services { host, store, .. } = self.services;
        let route = WordRoute::to_puzzle(game.puzzle(), &self.spellings.read(), None);
        let link = host.link_to(&route.puzzle_hash());
        match store.setting(CONTRAST).is_high(host.asks_for_contrast()) {
            _ if store.setting(SHARE_IN_WORDS) => summary_in_words(game, &link),
            true => emoji_grid(game, Palette::HighContrast, &link),
            false => emoji_grid(game, Palette::Plain, &link),
        }
    }

    /// Goes on to a random game with as many boards, or back to the one under way.
    pub fn new_game(self) {
        let (Some(dealer), boards) = (self.dealer(), self.route().boards()) else { return };
        if dealer.random_game(boards).is_some_and(|game| game.is_over()) {
            dealer.deal(boards);
        }
        self.go_to(&WordRoute::Random(boards));
    }

    pub fn go_to(self, route: &WordRoute) {
        self.services.host.go_to(&route.puzzle_hash());
        // Going to the hash that is open is no navigation.
        self.follow_hash();
    }

    fn greet_once(self) {
        let store = self.services.store;
        if !store.setting(HAS_SEEN_INTRO) && self.saves().open_games().is_empty() {
            self.is_newcomer.set(true);
            store.choose(HAS_SEEN_INTRO, true);
        }
    }

    fn follow_hash(self) {
        if self.services.page() == Page::Word {
            set_if_changed(self.route, WordRoute::parse(&self.services.host.hash()));
            self.open();
        }
    }

    /// The word lists came, or a new day, which takes the place only of a game that is untouched.
    fn open_if_untouched(self) {
        if self.game().is_none_or(|game| game.guesses().is_empty() && self.draft().is_empty()) {
            self.open();
            self.play_early();
        }
    }

    fn open(self) {
        self.lay(match (self.route(), self.dealer(), self.lists.words.get()) {
            (WordRoute::Broken(_, dead_end), ..) => Table::Blocked(dead_end),
            (route, Some(dealer), _) => dealer.open(&route).map_or_else(Table::Blocked, Table::Set),
            (_, None, Fetched::Missing) => Table::NoWordLists,
            (_, None, _) => Table::Loading,
        });
    }

    /// Another tab may have played on, dealt again or erased everything.
    fn catch_up(self) {
        let Some(shown) = self.game() else { return };
        match self.saves().in_seat(&record::seat(shown.puzzle())) {
            Some(saved) if saved.puzzle() == shown.puzzle() && shown.is_over() => {}
            Some(saved) => self.lay(Table::Set(saved)),
            None if shown.puzzle().is_random() => self.open(),
            None if !shown.guesses().is_empty() => self.take_result(),
            None => {}
        }
    }

    fn take_result(self) {
        let shown = self.game().filter(|game| !game.puzzle().is_random());
        if let Some((shown, dealer)) = shown.zip(self.dealer()) {
            self.lay(Table::Set(dealer.resume(shown.puzzle().clone(), &self.route())));
        }
    }

    /// Shows a game that was not just played here. A draft belongs to its puzzle.
    fn lay(self, table: Table) {
        if table == self.table() {
            return;
        }
        let old = self.game();
        self.table.set(table);
        self.feedback.set(Feedback::None);
        let Some(game) = self.game() else { return };

        let spellings = self.route.read().spellings().and(&self.saves().spellings(game.puzzle()));
        self.spellings.set(spellings);
        if game.is_over() {
            self.lists.fetch_meanings();
        }
        let is_typing = !self.draft().is_empty() || !self.early.read().is_empty();
        if old.map_or(!is_typing, |old| old.puzzle() != game.puzzle()) {
            self.draft.set(self.saves().draft(game.puzzle()));
        }
    }

    fn saves(self) -> Saves {
        Saves(self.services.store)
    }

    fn dealer(self) -> Option<Dealer> {
        let (host, saves, today) = (self.services.host, self.saves(), self.services.today());
        Some(Dealer { host, saves, lexicon: self.lists.lexicon()?, today })
    }
}
