//! A puzzle's signals, and what the player can do.

use leptos::prelude::*;
use rules::links::{GameRoute, Target};
use rules::number::{
    DrawnSecret, Guess, Phase, Range, Round, Rules, Status, WITNESS_NOTES, WitnessNotes,
};
use rules::settings::HARD;
use rules::{AnyGame, DeadEnd, Mode, SavedGame};

use super::opening::open_round;
use crate::number::RandApi;
use crate::services::{Services, on_change};
use crate::storage::Saves;

const ROUNDS_WITH_NOTES: usize = 20;

#[derive(Clone, Copy)]
pub struct PuzzleState {
    pub services: Services,
    pub api: RandApi,
    route: StoredValue<GameRoute>,
    saves: Saves<Round>,
    pub rules: Rules,
    pub range: RwSignal<Range>,
    pub round: RwSignal<Option<Round>>,
    /// The round as an `AnyGame`, for components shared with the word game.
    pub game: Signal<Option<AnyGame>>,
    pub mode: Signal<Mode>,
    pub dead_end: RwSignal<Option<DeadEnd>>,
    pub status: RwSignal<Status>,
    /// The field's text.
    pub typed: RwSignal<String>,
    /// Makes the resource run again.
    secret_wanted: Trigger,
}

impl PuzzleState {
    pub fn new(services: Services) -> Self {
        let route = services.game_route();
        let round = RwSignal::new(None);
        let state = Self {
            services,
            api: RandApi::new(services),
            saves: services.store.saves(),
            rules: route.mode.rules().unwrap_or(Rules::Plain),
            range: RwSignal::new(match route.target {
                Target::Number(challenge) => challenge.secret.range(),
                _ => Range::CLASSIC,
            }),
            round,
            game: Signal::derive(move || round.get().map(AnyGame::Number)),
            mode: Signal::derive(move || round.read().as_ref().map_or(route.mode, Mode::of_round)),
            route: StoredValue::new(route),
            dead_end: RwSignal::default(),
            status: RwSignal::default(),
            typed: RwSignal::default(),
            secret_wanted: Trigger::new(),
        };
        state.open();
        LocalResource::new(move || {
            state.secret_wanted.track();
            state.fetch_secret()
        });
        on_change(services.store.changed, move || state.catch_up());
        on_change(services.store.erased, move || state.open());
        if !state.is_free() {
            on_change(services.revisited, move || state.open());
            on_change(services.today, move || state.follow_day());
        }
        state
    }

    /// Before the first try the setting decides. After it, the round does.
    pub fn is_hard(self) -> bool {
        match self.round.get().filter(|round| !round.tries().is_empty()) {
            Some(round) => round.is_hard(),
            None => self.mode.get().has_hard_mode() && self.services.store.setting(HARD),
        }
    }

    /// Reads storage again, plays and writes, all at once. A guess meant for one round is never
    /// played in the next.
    pub fn guess(self, guess: Guess) {
        let Some(meant_for) = self.round.get() else {
            return self.status.write().hold(guess);
        };
        self.catch_up();
        let Some(round) = self
            .round
            .get()
            .filter(|round| round.id() == meant_for.id())
        else {
            return;
        };
        let mut played = round.clone().with_hard_mode(self.is_hard());
        let Some(outcome) = played.play(guess, self.services.platform.clock().now()) else {
            return;
        };

        self.status.write().answer(&played, guess, outcome);
        if played.tries() != round.tries() {
            self.saves.save(&played);
            self.round.set(Some(played));
        }
    }

    /// After a daily or a challenge, it leads to free play.
    pub fn new_game(self) {
        if self.is_free() {
            return self.open();
        }
        let rules = match self.rules {
            Rules::Liar => Rules::Plain,
            rules => rules,
        };
        self.services
            .go_to(&Mode::Number(rules, Range::CLASSIC).hash());
    }

    pub fn practice(self) {
        self.start(self.api.practice_secret(Range::CLASSIC));
    }

    pub fn notes(self) -> WitnessNotes {
        let store = self.services.store;
        let digits = self
            .round
            .get()
            .and_then(|round| store.text(&WITNESS_NOTES, &round.id()));
        WitnessNotes::from_digits(&digits.unwrap_or_default())
    }

    pub fn tap_witness(self, place: usize) {
        let Some(round) = self.round.get() else {
            return;
        };
        let store = self.services.store;
        store.set_text(
            &WITNESS_NOTES,
            &round.id(),
            self.notes().tapped(place).digits(),
        );
        store.keep_latest(&WITNESS_NOTES, ROUNDS_WITH_NOTES);
    }

    fn open(self) {
        self.saves.record_finished();
        let opened = open_round(
            self.saves,
            &self.route.read_value(),
            self.services.today.get(),
        );
        self.dead_end.set(opened.as_ref().err().copied());
        self.show(opened.ok().flatten());
        self.secret_wanted.notify();
    }

    async fn fetch_secret(self) {
        let phase = self.status.try_with_untracked(|status| status.phase);
        if phase != Some(Phase::Loading) || !self.is_free() {
            return;
        }
        let on_delay = move || self.status.write().note_delay();
        match self.api.fetch_secret(Range::CLASSIC, on_delay).await {
            Some(Ok(drawn)) => untrack(|| self.start(drawn)),
            Some(Err(error)) => self.status.set(Status::failed(error)),
            None => {}
        }
    }

    /// A round is saved at once, since a player thinks about Detetive's case before any guess.
    fn start(self, drawn: DrawnSecret) {
        let secret = drawn
            .secret
            .under(self.rules, &|bound| self.services.random_below(bound));
        let fresh = DrawnSecret { secret, ..drawn }.round(&[]);
        let waiting = self.status.write().start_playing();
        // Another tab may have begun one during the request.
        if let Some(begun) = self.saves.unfinished(&fresh.slot()) {
            return self.show(Some(begun));
        }
        self.saves.save(&fresh);
        self.show(Some(fresh));
        waiting.into_iter().for_each(|guess| self.guess(guess));
    }

    fn catch_up(self) {
        let Some(shown) = self.round.get() else {
            return;
        };
        match self.saves.latest(&shown) {
            Some(latest) if latest == shown => {}
            // Only hard mode has changed, so the hint on screen stays.
            Some(latest) if latest.is_same_play(&shown) && !latest.is_over() => {
                self.round.set(Some(latest))
            }
            Some(latest) => self.show(Some(latest)),
            None => self.open(),
        }
    }

    /// At midnight the new daily replaces the old one, unless the player has begun it.
    fn follow_day(self) {
        let has_tries = self.game.get().is_some_and(|game| game.score().is_begun());
        if !has_tries && self.typed.read().is_empty() && self.notes() == WitnessNotes::default() {
            self.open();
        }
    }

    fn show(self, round: Option<Round>) {
        self.api.abort();
        let new = round.as_ref();
        if self
            .round
            .get()
            .is_some_and(|old| new.map(Round::id) != Some(old.id()))
        {
            self.typed.set(String::new());
        }
        self.status.set(new.map(Status::of).unwrap_or_default());
        self.round.set(round);
    }

    fn is_free(self) -> bool {
        self.route.read_value().target == Target::Free
    }
}
