//! The draft, and the one path by which it becomes a move.

use leptos::prelude::*;
use rules::SavedGame;
use rules::collection::id_of;
use rules::text::RESUMED;
use rules::word::{DRAFTS, Draft, Edit, Key, Refusal};

use super::WordState;
use crate::services::set_if_changed;

/// What came of the latest ENVIAR.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Feedback {
    #[default]
    None,
    Played,
    /// NOVA PARTIDA found a game under way.
    Resumed,
    /// `times` counts refusals in a row, so that each one can be noticed.
    Refused {
        refusal: Refusal,
        times: usize,
    },
}

impl WordState {
    pub fn message(self) -> String {
        match (self.feedback.get(), self.draft.get().flaw()) {
            (Feedback::Refused { refusal, .. }, _) => refusal.to_string(),
            (Feedback::Resumed, _) => RESUMED.into(),
            (_, Some(flaw)) => flaw.to_string(),
            _ if self.is_loading() && !self.waiting.read().is_empty() => {
                "Carregando as palavras…".into()
            }
            _ => String::new(),
        }
    }

    fn is_loading(self) -> bool {
        self.game.read().is_none() && self.dead_end.read().is_none()
    }

    /// Whether the row holds five letters that are not an accepted word.
    pub fn is_unknown_word(self) -> bool {
        self.draft
            .get()
            .word()
            .is_some_and(|word| self.session().is_some_and(|it| !it.knows(word)))
    }

    pub fn press(self, key: Key) {
        let mut draft = self.draft.get();
        draft.press(key);
        self.change_draft(draft);
    }

    /// Applies a change of the field to `base`, the draft from before the change began.
    pub fn edit(self, base: &Draft, edit: &Edit) {
        if edit.is_over_limit() {
            self.draft.notify();
            return self.refuse(Refusal::OverPasteLimit);
        }
        self.change_draft(base.edited(edit));
    }

    /// Plays the draft, now or when the word lists come.
    pub fn submit(self) {
        let draft = self.draft.get();
        let outcome = if self.is_loading() {
            draft.to_guess().map(|_| self.waiting.write().push(draft))
        } else {
            self.play(&draft)
        };
        match outcome {
            Ok(()) => {
                self.change_draft(Draft::default());
                self.save_draft();
            }
            // The second half of a double Enter finds the row empty, and is no mistake.
            Err(Refusal::TooShort)
                if self.feedback.get() == Feedback::Played && self.draft.get().is_empty() => {}
            Err(Refusal::Over) => {}
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// The values of the keys pressed, with a line break for each ENVIAR.
    pub(super) fn take_early_typing(self, keys: &str) {
        if self.dead_end.read().is_some() {
            return;
        }
        for key in keys.chars() {
            match key {
                '\n' => self.submit(),
                key => self.press(Key::from_value(key)),
            }
        }
    }

    /// A refused word goes back to the row, unless another is being typed there.
    pub(super) fn play_waiting(self) {
        if self.game.get().is_none() {
            return;
        }
        let waiting = std::mem::take(&mut *self.waiting.write());
        let mut refused = None;
        for draft in waiting {
            match self.play(&draft) {
                Ok(()) | Err(Refusal::Over) => {}
                Err(refusal) => refused = Some((refusal, draft)),
            }
        }
        if let Some((refusal, draft)) = refused {
            if self.draft.get().is_empty() {
                self.change_draft(draft);
            }
            self.refuse(refusal);
        }
    }

    /// Reads storage again, plays and writes, all at once. A guess meant for one game is never
    /// played in the next.
    fn play(self, draft: &Draft) -> Result<(), Refusal> {
        let session = self
            .latest_game()
            .and_then(|_| self.session())
            .ok_or(Refusal::Over)?;
        let game = session.submit(draft, self.services.platform.clock().now())?;

        self.spellings
            .write()
            .note_guess(draft, game.puzzle(), session.lexicon);
        self.services
            .store
            .keep_spellings(&game.id(), &self.spellings.get());
        self.saves.save(&game);
        self.game.set(Some(game));
        self.feedback.set(Feedback::Played);
        set_if_changed(self.is_newcomer, false);
        Ok(())
    }

    fn change_draft(self, draft: Draft) {
        if self.finished.read().is_some() && !draft.is_empty() {
            return;
        }
        self.draft.set(draft);
        self.is_draft_saved.set_value(false);
        // A screen reader goes on announcing a played row while the next one is typed.
        if self.feedback.get() != Feedback::Played {
            set_if_changed(self.feedback, Feedback::None);
        }
    }

    /// Called on a move and on leaving, and not on each key, so that typing never waits for
    /// storage.
    pub(super) fn save_draft(self) {
        let Some(game) = self.game.get().filter(|_| !self.is_draft_saved.get_value()) else {
            return;
        };
        let store = self.services.store;
        let draft = self.draft.get();
        let id = game.id();
        if draft.is_empty() || draft.flaw().is_some() {
            store.retain(&DRAFTS, &|line| id_of(line) != id);
        } else {
            store.set_text(&DRAFTS, &id, draft.text());
        }
        self.is_draft_saved.set_value(true);
    }

    fn refuse(self, refusal: Refusal) {
        let times = match self.feedback.get() {
            Feedback::Refused { times, .. } => times + 1,
            _ => 1,
        };
        self.feedback.set(Feedback::Refused { refusal, times });
    }
}
