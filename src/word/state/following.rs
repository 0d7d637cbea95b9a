//! Which game is on screen, as the hash, the day and other tabs change.

use leptos::prelude::*;
use rules::links::Target;
use rules::word::{DRAFTS, Draft, Game, free_slot};
use rules::{Mode, PuzzleKind, SavedGame};

use super::{Feedback, WordState};
use crate::services::{on_change, set_if_changed};
use crate::word::opening::{open_game, start_random_game};

impl WordState {
    pub(super) fn start(self) {
        let services = self.services;
        self.saves.record_finished();
        self.open();
        if std::mem::take(&mut *self.wants_new_game.write_value()) {
            self.new_game();
        }
        self.take_early_typing(&services.take_early_typing());

        on_cleanup(move || untrack(|| self.save_draft()));
        on_change(services.hidden, move || self.save_draft());
        on_change(services.revisited, move || {
            self.save_draft();
            self.open();
        });
        on_change(services.today, move || self.follow_day());
        on_change(services.store.erased, move || {
            self.clear_game();
            self.open();
        });
        on_change(services.store.changed, move || self.catch_up());
        on_change(services.lexicon_file(), move || {
            self.open();
            self.play_waiting();
        });
    }

    /// Goes on to a random game with as many boards, or back to the one under way.
    pub fn new_game(self) {
        let boards = self.boards;
        if let Some(lexicon) = self.services.lexicon()
            && self.saves.unfinished(&free_slot(boards)).is_none()
        {
            start_random_game(self.services, lexicon, boards);
        }
        if self.route.read_value().target != Target::Free {
            self.wants_new_game.set_value(true);
            return self
                .services
                .go_to(&Mode::Word(boards, PuzzleKind::Free).hash());
        }
        self.open();
        if self
            .game
            .get()
            .is_some_and(|game| game.score().is_under_way())
        {
            self.feedback.set(Feedback::Resumed);
        }
    }

    /// The game on screen as storage has it now, unless another tab has ended or replaced it.
    pub(super) fn latest_game(self) -> Option<Game> {
        let shown = self.game.get()?;
        self.catch_up();
        self.game
            .get()
            .filter(|game| game.puzzle() == shown.puzzle() && !game.is_over())
    }

    /// At midnight the new daily replaces the old one, unless the player has begun it.
    fn follow_day(self) {
        match self.game.get() {
            Some(game) if game.score().is_begun() || !self.draft.read().is_empty() => return,
            None if self.route.read_value().target == Target::Today => self.clear_game(),
            _ => {}
        }
        self.open();
    }

    /// Also drops what was typed or sent, which was meant for the puzzle that is leaving.
    fn clear_game(self) {
        self.game.set(None);
        self.waiting.set(Vec::new());
        self.draft.set(Draft::default());
        self.feedback.set(Feedback::None);
    }

    fn open(self) {
        let lexicon = self.services.lexicon();
        let opened = open_game(self.services, lexicon, &self.route.read_value());
        set_if_changed(self.dead_end, opened.as_ref().err().copied());
        self.show(opened.unwrap_or_default());
    }

    /// Another tab may have played on, begun the next game or erased this one.
    fn catch_up(self) {
        let Some(shown) = self.game.get() else { return };
        match self.saves.latest(&shown) {
            Some(latest) => self.show(Some(latest)),
            None => self.open(),
        }
    }

    /// Shows a game that was not just played here.
    fn show(self, game: Option<Game>) {
        let old = self.game.get();
        if game == old {
            return;
        }
        self.game.set(game.clone());
        self.feedback.set(Feedback::None);
        let Some(game) = game else { return };
        self.tries_when_shown.set(game.guesses().len());
        let stored = self.services.store.spellings(&game.id());
        self.spellings.set(match self.route.get_value().target {
            Target::Words(_, spellings) => spellings.and(stored),
            _ => stored,
        });
        let is_typing = !self.draft.read().is_empty() || !self.waiting.read().is_empty();
        if old.map_or(!is_typing, |old| old.puzzle() != game.puzzle()) {
            let saved = self.services.store.text(&DRAFTS, &game.id());
            let draft = saved.map(|text| Draft::from_text(&text));
            self.draft
                .set(draft.filter(|it| it.flaw().is_none()).unwrap_or_default());
        }
    }
}
