//! Which game is on the table, as the hash, the day and other tabs change.

use leptos::prelude::*;
use rules::links::routes::Page;
use rules::links::word_route::WordRoute;
use rules::word::draft::Draft;
use rules::word::record::{self, GIVEN_UP, OPEN, RESULTS};

use super::{Feedback, Table, WordState};
use crate::platform::Event;
use crate::watch::watch;
use crate::word::dealer::Dealer;

impl WordState {
    pub(super) fn start(self) {
        let services = self.services;
        self.lists.fetch_words(false);
        self.saves().record_finished();
        self.open();

        services.on(move |event| match event {
            Event::Hidden => self.save_draft(),
            Event::Navigated => self.follow_hash(),
            _ => {}
        });
        services.on_early_typing(Page::Word, move |keys| self.take_early_typing(keys));
        services.on_new_day(Box::new(move || self.follow_day()));
        services.store.watch(&OPEN, Box::new(move || self.catch_up()));
        for shelf in [&RESULTS, &GIVEN_UP] {
            services.store.watch(shelf, Box::new(move || self.take_result()));
        }
        watch(Box::new(move || self.lists.words.track()), Box::new(move || self.take_lists()));
    }

    /// Goes on to a random game with as many boards, or back to the one under way.
    pub fn new_game(self) {
        let boards = self.boards();
        if let Some(dealer) = self.dealer()
            && dealer.random_game(boards).is_some_and(|game| game.is_over())
        {
            dealer.deal(boards);
        }
        self.go_to(&WordRoute::Random(boards));
        if self.game().is_some_and(|game| game.is_under_way()) {
            self.feedback.set(Feedback::Resumed);
        }
    }

    pub fn go_to(self, route: &WordRoute) {
        self.services.platform.go_to(&route.puzzle_hash());
        // Going to the hash that is open is no navigation.
        self.follow_hash();
    }

    fn follow_hash(self) {
        self.save_draft();
        if self.services.page.get() != Page::Word {
            return;
        }
        let route = WordRoute::parse(&self.services.platform.hash());
        if route != self.route.get() {
            self.route.set(route);
            self.clear_table();
        }
        self.open();
    }

    /// A new day takes the place only of a game that is untouched.
    fn follow_day(self) {
        match self.game() {
            Some(game) if game.score().is_begun() || !self.draft.read().is_empty() => return,
            None if matches!(*self.route.read(), WordRoute::Today(_)) => self.clear_table(),
            _ => {}
        }
        self.open();
    }

    fn take_lists(self) {
        self.open();
        self.play_waiting();
    }

    /// What was typed or sent belongs to the puzzle that was on screen.
    fn clear_table(self) {
        self.table.set(Table::Waiting);
        self.waiting.set(Vec::new());
        self.draft.set(Draft::default());
        self.feedback.set(Feedback::None);
    }

    fn open(self) {
        let route = self.route.get();
        self.lay(match (route.dead_end(self.services.today.get()), self.dealer()) {
            (Some(dead_end), _) => Table::Blocked(dead_end),
            (None, Some(dealer)) => dealer.open(&route).map_or_else(Table::Blocked, Table::Set),
            (None, None) => Table::Waiting,
        });
    }

    /// Another tab may have played on, dealt again or erased everything.
    pub(super) fn catch_up(self) {
        let Some(shown) = self.game() else { return };
        match self.saves().in_seat(&record::seat(shown.puzzle())) {
            Some(saved) if saved.puzzle() == shown.puzzle() && shown.is_over() => {}
            Some(saved) => self.lay(Table::Set(saved)),
            None if shown.puzzle().is_random() => self.open(),
            None if shown.score().is_begun() => self.take_result(),
            None => {}
        }
    }

    fn take_result(self) {
        let shown = self.game().filter(|game| !game.puzzle().is_random());
        if let Some((shown, dealer)) = shown.zip(self.dealer()) {
            self.lay(Table::Set(dealer.resume(shown.puzzle().clone(), &self.route.get())));
        }
    }

    /// Shows a game that was not just played here.
    fn lay(self, table: Table) {
        if table == *self.table.read() {
            return;
        }
        let old = self.game();
        self.table.set(table);
        self.feedback.set(Feedback::None);
        let Some(game) = self.game() else { return };

        self.tries_when_laid.set(game.guesses().len());
        let spellings = self.route.read().spellings().and(&self.saves().spellings(game.puzzle()));
        self.spellings.set(spellings);
        if game.is_over() {
            self.lists.fetch_meanings();
        }
        let is_typing = !self.draft.read().is_empty() || !self.waiting.read().is_empty();
        if old.map_or(!is_typing, |old| old.puzzle() != game.puzzle()) {
            self.draft.set(self.saves().draft(game.puzzle()));
        }
    }

    fn dealer(self) -> Option<Dealer> {
        let (platform, today) = (self.services.platform, self.services.today.get());
        Some(Dealer { platform, saves: self.saves(), lexicon: self.lists.lexicon()?, today })
    }
}
