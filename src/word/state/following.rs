//! Which game is on screen, as the hash, the day and other tabs change.

use leptos::prelude::*;
use rules::SavedGame;
use rules::links::WordRoute;
use rules::word::{DRAFTS, Draft, Game, decode_draft, free_slot};

use super::{Content, Feedback, WordState};
use crate::services::after_each_change;
use crate::word::opening::{open_game, start_random_game};

impl WordState {
    pub(super) fn start(self) {
        let services = self.services;
        self.saves().record_finished();
        self.open();
        if std::mem::take(&mut *self.memory.wants_new_game.write_value()) {
            self.new_game();
        }
        self.take_early_typing(&services.take_early_typing());

        on_cleanup(move || untrack(|| self.save_draft()));
        services.on_hidden(move || self.save_draft());
        services.on_revisit(move || {
            self.save_draft();
            self.open();
        });
        services.on_new_day(move || self.follow_day());
        services.on_erase(move || {
            self.clear_content();
            self.open();
        });
        services.on_storage_change(move || self.catch_up());
        after_each_change(move || _ = services.lexicon(), move || self.take_lists());
    }

    /// Goes on to a random game with as many boards, or back to the one under way.
    pub fn new_game(self) {
        let boards = self.boards();
        if let Some(lexicon) = self.services.lexicon()
            && self.saves().unfinished(&free_slot(boards)).is_none()
        {
            start_random_game(self.services, lexicon, boards);
        }
        if *self.route.read_value() != WordRoute::Random(boards) {
            self.memory.wants_new_game.set_value(true);
            return self
                .services
                .platform
                .page()
                .go_to(&WordRoute::Random(boards).hash());
        }
        self.open();
        if self.game().is_some_and(|game| game.is_under_way()) {
            self.feedback.set(Feedback::Resumed);
        }
    }

    /// The game on screen as storage has it now, unless another tab has ended or replaced it.
    pub(super) fn latest_game(self) -> Option<Game> {
        let shown = self.game()?;
        self.catch_up();
        self.game()
            .filter(|game| game.puzzle() == shown.puzzle() && !game.is_over())
    }

    /// At midnight the new daily replaces the old one, unless the player has begun it.
    fn follow_day(self) {
        match self.game() {
            Some(game) if game.score().is_begun() || !self.draft.read().is_empty() => return,
            None if matches!(*self.route.read_value(), WordRoute::Today(_)) => self.clear_content(),
            _ => {}
        }
        self.open();
    }

    fn take_lists(self) {
        self.open();
        self.play_waiting();
    }

    /// Also drops what was typed or sent, which was meant for the puzzle that is leaving the
    /// screen.
    fn clear_content(self) {
        self.content.set(Content::Waiting);
        self.waiting.set(Vec::new());
        self.draft.set(Draft::default());
        self.feedback.set(Feedback::None);
    }

    fn open(self) {
        let route = self.route.get_value();
        self.show(
            match (
                route.dead_end(self.services.today.get()),
                self.services.lexicon(),
            ) {
                (Some(dead_end), _) => Content::Blocked(dead_end),
                (None, Some(lexicon)) => open_game(self.services, lexicon, &route)
                    .map_or_else(Content::Blocked, Content::Game),
                (None, None) => Content::Waiting,
            },
        );
    }

    /// Another tab may have played on, begun the next game or erased this one.
    fn catch_up(self) {
        let Some(shown) = self.game() else { return };
        match self.saves().latest(&shown) {
            Some(latest) => self.show(Content::Game(latest)),
            None => self.open(),
        }
    }

    /// Shows a game that was not just played here.
    fn show(self, content: Content) {
        if content == *self.content.read() {
            return;
        }
        let old = self.game();
        self.content.set(content);
        self.feedback.set(Feedback::None);
        let Some(game) = self.game() else { return };

        self.tries_when_shown.set(game.guesses().len());
        let spellings = self
            .route
            .read_value()
            .spellings()
            .and(&self.services.store.spellings(&game));
        self.spellings.set(spellings);
        let is_typing = !self.draft.read().is_empty() || !self.waiting.read().is_empty();
        if old.map_or(!is_typing, |old| old.puzzle() != game.puzzle()) {
            let saved = self.services.store.find(&DRAFTS, &game.id(), decode_draft);
            self.draft.set(saved.unwrap_or_default());
        }
    }
}
