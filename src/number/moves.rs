//! What the player can do, and what the buttons need to know.

use leptos::prelude::*;
use rules::Mode;
use rules::links::NumberRoute;
use rules::number::{Deal, Guess, Range, Rules, Sent, Session, Source};
use rules::settings::{HARD, RANGE};

use super::state::NumberState;

impl NumberState {
    /// Whether the round has ended, or its request failed.
    pub fn is_over(self) -> bool {
        self.fetch_error.get().is_some()
            || self.session.read().as_ref().is_some_and(Session::is_over)
    }

    pub fn mode(self) -> Mode {
        match self.round() {
            Some(round) => Mode::of_round(&round),
            None => self.dealer.route.read_value().mode(self.dealer.range()),
        }
    }

    /// From its first try on, a round has its own mode.
    pub fn is_hard(self) -> bool {
        match self.round().filter(|round| !round.tries().is_empty()) {
            Some(round) => round.is_hard(),
            None => self.mode().has_hard_mode() && self.dealer.services.store.setting(HARD),
        }
    }

    pub fn leave_hard_mode(self) {
        self.catch_up();
        self.sent.write().iter_mut().for_each(|sent| sent.prefers_hard = false);
        if let Deal::Round(round) = self.deal.get() {
            self.deal.set(Deal::Round(round.with_hard_mode(false)));
        }
        self.save();
    }

    /// Changes the player's note on a witness. A drawn round is saved with it, for a reload to find.
    pub fn tap_witness(self, place: usize) {
        self.catch_up();
        let (saves, Some(round)) = (self.dealer.saves(), self.round()) else { return };
        saves.keep_notes(&round, saves.notes(&round).tapped(place));
        if round.source().is_some() {
            saves.keep(&round);
        }
    }

    /// Plays the field's text. What is not a number stays there, for the player to mend.
    pub fn send(self) {
        if self.guess(&self.typed.get()) {
            self.typed.set(String::new());
        }
    }

    /// Reads storage again, plays and writes, all at once. Returns whether the text was used up.
    pub(super) fn guess(self, text: &str) -> bool {
        self.catch_up();
        let is_taken = match self.session.get() {
            Some(session) => session.takes(text),
            None => self.deal.read().draw().is_some() && !self.is_over() && !text.is_empty(),
        };
        let (guess, before) = (Guess::parse(text), self.round());
        if is_taken {
            let services = self.dealer.services;
            let (at, prefers_hard) = (services.platform.now(), services.store.setting(HARD));
            self.sent.write().push(Sent { guess, at, prefers_hard });
        }
        if self.round() != before {
            self.save();
        }
        is_taken && guess != Guess::NotWhole
    }

    /// Guesses that waited for the API are saved as soon as they have been judged.
    pub(super) fn save_drawn(self) {
        if self.deal.read().draw().is_some() {
            self.save();
        }
    }

    fn save(self) {
        if let Some(round) = self.round().filter(|round| !round.tries().is_empty()) {
            self.dealer.saves().keep(&round);
        }
    }

    pub fn new_game(self) {
        if !self.is_over() {
            return;
        }
        if self.dealer.route.read_value().drawn().is_some() {
            return self.lay(self.dealer.draw());
        }
        self.dealer.memory.forget_finished();
        let rules =
            self.mode().rules().filter(|&rules| rules == Rules::Detective).unwrap_or(Rules::Plain);
        self.dealer.services.platform.go_to(&NumberRoute::Drawn(rules).hash());
    }

    pub fn start_practice(self) {
        if self.is_over() {
            self.lay(self.dealer.draw_on_device(Source::Practice));
        }
    }

    pub fn change_range(self, range: Range) {
        if range != self.dealer.chosen_range.get() {
            self.dealer.services.store.choose(RANGE, range);
            self.dealer.chosen_range.set(range);
            self.dealer.memory.park(self.round());
            self.lay(self.dealer.deal());
        }
    }
}
