//! The draft, and the one path by which it becomes a move.

use leptos::prelude::*;
use rules::page::Page;
use rules::word::draft::{Draft, Edit, Key};
use rules::word::session::{self, Refusal};

use super::{Table, WordState};
use crate::services::set_if_changed;

/// What came of the latest ENVIAR.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Feedback {
    #[default]
    None,
    Played,
    /// `times` counts refusals in a row, so that each one can be noticed.
    Refused {
        refusal: Refusal,
        times: usize,
    },
}

impl WordState {
    pub fn draft(self) -> Draft {
        self.draft.get()
    }

    pub fn early_guesses(self) -> Vec<Draft> {
        self.early.get()
    }

    pub fn feedback(self) -> Feedback {
        self.feedback.get()
    }

    pub fn message(self) -> String {
        match (self.feedback(), self.draft().flaw()) {
            (Feedback::Refused { refusal, .. }, _) => refusal.to_string(),
            (_, Some(flaw)) => Refusal::Flawed(flaw).to_string(),
            _ if self.table() == Table::Loading && !self.early.read().is_empty() => {
                "Carregando as palavras…".into()
            }
            _ => String::new(),
        }
    }

    /// Whether the row is full, and would be refused for that.
    pub fn is_unknown_word(self) -> bool {
        self.draft().word().is_some_and(|word| self.session().is_some_and(|it| !it.knows(word)))
    }

    pub fn press(self, key: Key) {
        let mut draft = self.draft();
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
        let draft = self.draft();
        let outcome = match self.table() {
            Table::Loading => session::read(&draft).map(|_| self.early.write().push(draft)),
            _ => self.play(&draft),
        };
        match outcome {
            Ok(()) => self.change_draft(Draft::default()),
            // The second half of a double Enter finds the row empty, and is no mistake.
            Err(Refusal::TooShort)
                if self.feedback() == Feedback::Played && self.draft().is_empty() => {}
            Err(Refusal::Over) => {}
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// The values of the keys pressed, with a line break for each ENVIAR.
    pub(super) fn take_early_typing(self, keys: &str) {
        for key in keys.chars().filter(|_| self.services.page() == Page::Word) {
            match key {
                '\n' => self.submit(),
                key => self.press(Key::from_value(key)),
            }
        }
    }

    /// A refused word goes back to the row, unless another is being typed there.
    pub(super) fn play_early(self) {
        if self.game().is_none() {
            return;
        }
        let (early, mut refused) = (std::mem::take(&mut *self.early.write()), None);
        for draft in early {
            match self.play(&draft) {
                Ok(()) | Err(Refusal::Over) => {}
                Err(refusal) => refused = Some((refusal, draft)),
            }
        }
        if let Some((refusal, draft)) = refused {
            if self.draft().is_empty() {
                self.change_draft(draft);
            }
            self.refuse(refusal);
        }
    }

    /// Reads storage again, plays and writes, all at once. A guess meant for one game is never
    /// played in the next.
    fn play(self, draft: &Draft) -> Result<(), Refusal> {
        let meant_for = self.game().filter(|game| !game.is_over()).ok_or(Refusal::Over)?;
        self.catch_up();
        let session = self.session().filter(|session| session.game.puzzle() == meant_for.puzzle());
        let session = session.ok_or(Refusal::Over)?;
        let game = session.submit(draft, self.services.host.now())?;

        self.spellings.write().note_guess(draft, game.puzzle(), session.lexicon);
        self.saves().keep_spellings(game.puzzle(), &self.spellings.get());
        self.saves().keep(&game);
        self.table.set(Table::Set(game));
        self.feedback.set(Feedback::Played);
        set_if_changed(self.is_newcomer, false);
        self.lists.fetch_meanings();
        Ok(())
    }

    fn change_draft(self, draft: Draft) {
        let game = self.game();
        if game.as_ref().is_some_and(|game| game.is_over()) && !draft.is_empty() {
            return;
        }
        game.inspect(|game| self.saves().keep_draft(game.puzzle(), &draft));
        self.draft.set(draft);
        // The tiles of a played row go on turning while the next one is typed.
        if self.feedback() != Feedback::Played {
            set_if_changed(self.feedback, Feedback::None);
        }
    }

    fn refuse(self, refusal: Refusal) {
        let times = match self.feedback() {
            Feedback::Refused { times, .. } => times + 1,
            _ => 1,
        };
        self.feedback.set(Feedback::Refused { refusal, times });
    }
}
