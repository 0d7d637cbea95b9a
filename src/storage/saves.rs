//! Saving and finding games. Storage owns them, and a page shows what it last read here.

use std::marker::PhantomData;

use leptos::prelude::*;
use rules::links::{Duel, Entry};
use rules::number::Round;
use rules::word::Game;
use rules::{AnyGame, Day, DeadEnd, SavedGame, Standing, day_to_resume};

use super::Store;

pub struct Saves<G>(Store, PhantomData<fn() -> G>);

// Deriving `Copy` and `Clone` would also require them of `G`.
impl<G> Copy for Saves<G> {}
impl<G> Clone for Saves<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl Store {
    pub fn saves<G: SavedGame>(self) -> Saves<G> {
        Saves(self, PhantomData)
    }

    /// The best result of each puzzle whose id starts with `prefix`, in both games.
    pub fn results(self, prefix: &str) -> Vec<AnyGame> {
        let words = self.saves().results(prefix).map(AnyGame::Word);
        let rounds = self.saves().results(prefix).map(AnyGame::Number);
        AnyGame::best_of_each(words.chain(rounds))
    }

    pub fn open_games(self) -> impl Iterator<Item = AnyGame> {
        let words = self.saves().open_games().into_iter().map(AnyGame::Word);
        let rounds = self.saves().open_games().into_iter().map(AnyGame::Number);
        words.chain(rounds)
    }

    pub fn has_results(self) -> bool {
        let mut collections = Game::RESULTS.into_iter().chain(Round::RESULTS);
        collections.any(|collection| !self.is_empty(collection))
    }

    pub fn reveal(self, game: &AnyGame, standing: Standing) {
        match game {
            AnyGame::Word(game) => self.saves().reveal(game, standing),
            AnyGame::Number(round) => self.saves().reveal(round, standing),
        }
    }
}

impl<G: SavedGame> Saves<G> {
    pub fn open_games(self) -> Vec<G> {
        self.0.read(G::OPEN, "", G::decode_open)
    }

    /// Those whose ids start with `prefix`.
    pub fn results(self, prefix: &str) -> impl Iterator<Item = G> {
        let read = move |collection| self.0.read(collection, prefix, G::decode_result);
        G::RESULTS.into_iter().flat_map(read)
    }

    pub fn in_slot(self, slot: &str) -> Option<G> {
        self.0.find(G::OPEN, slot, G::decode_open)
    }

    pub fn unfinished(self, slot: &str) -> Option<G> {
        self.in_slot(slot).filter(|game| !game.score().is_over())
    }

    /// A daily or a challenge, as far as it was played.
    pub fn find(self, id: &str) -> Option<G> {
        self.result(id).or_else(|| self.in_slot(id))
    }

    /// The game on screen as storage has it now: another tab may have played on, or begun the next
    /// one. `None` if it has been erased.
    pub fn latest(self, shown: &G) -> Option<G> {
        let stored = match self.in_slot(&shown.slot()) {
            Some(same) if same.id() == shown.id() && !shown.score().is_over() => Some(same),
            Some(next) if next.id() != shown.id() && !next.score().is_over() => Some(next),
            _ => self.result(&shown.id()),
        };
        stored.or_else(|| (!shown.score().is_begun()).then(|| shown.clone()))
    }

    pub fn save(self, game: &G) {
        // A result that storage refused may exist only in the slot that is about to be reused.
        if game.score().tries == 0 {
            self.record_finished();
        }
        self.0.put(G::OPEN, &game.encode_open());
        if game.score().is_over() {
            self.record_finished();
        }
    }

    /// For a dialog. It does nothing if another tab has ended or replaced the game.
    pub fn change(self, shown: &G, change: impl FnOnce(G) -> G) {
        let is_same = |game: &G| game.id() == shown.id() && !game.score().is_over();
        if let Some(game) = self.latest(shown).filter(is_same) {
            self.save(&change(game));
        }
        self.0.changed.notify();
    }

    /// Ends the game with `standing`, because the player has seen its answer.
    pub fn reveal(self, shown: &G, standing: Standing) {
        let now = self.0.platform.clock().now();
        self.change(shown, |game| game.revealed(standing, now));
    }

    /// Copies finished games to the results. A free game also stays in its slot, for a reload to
    /// show.
    pub fn record_finished(self) {
        let games = self.open_games();
        let mut are_stored = true;
        // One write for each collection, since a write reads the whole of it.
        for collection in G::RESULTS {
            let belongs = |game: &&G| {
                game.score().is_over() && game.result_collection().key == collection.key
            };
            let lines = Vec::from_iter(games.iter().filter(belongs).map(G::encode));
            are_stored &= lines.is_empty() || self.0.put(collection, &lines.join("\n")).is_stored;
        }
        if are_stored {
            let is_done = |game: G| game.score().is_over() && !game.is_free();
            self.0
                .retain(G::OPEN, &|line| !G::decode_open(line).is_ok_and(is_done));
        }
    }

    /// The day that a daily's link without a day opens.
    pub fn current_day(self, today: Day, daily_id: impl Fn(Day) -> String) -> Day {
        day_to_resume(today, &|day| Some(self.find(&daily_id(day))?.score()))
    }

    /// Opens a daily or a challenge, and keeps the games in its link as rivals.
    pub fn open(self, puzzle: G, duel: &Duel) -> Result<G, DeadEnd> {
        let finished = self
            .result(&puzzle.id())
            .or_else(|| self.original_of(&puzzle, duel));
        let game = finished
            .or_else(|| self.in_slot(&puzzle.id()))
            .unwrap_or(puzzle);
        let is_sound = |entry: &Entry| game.as_played(&entry.moves, entry.is_hard).is_some();
        if !duel.0.iter().all(is_sound) {
            return Err(DeadEnd::BadChallenge);
        }
        if !duel.is_empty() {
            let own_moves = game.score().is_over().then(|| game.moves());
            self.0.duels().meet_rivals(&game.id(), duel, own_moves);
        }
        Ok(game)
    }

    /// The free game that this device sent as `challenge`. Chance may give an older game the same
    /// code, so its guesses must be in the link too. Earlier releases left those out after giving
    /// up.
    fn original_of(self, challenge: &G, duel: &Duel) -> Option<G> {
        if challenge.score().daily.is_some() {
            return None;
        }
        let was_sent = |game: &G| {
            let is_in_link = || duel.0.iter().any(|entry| entry.moves == game.moves());
            game.as_challenge(challenge).is_some()
                && (game.score().standing == Standing::GaveUp || is_in_link())
        };
        let mut games = self.open_games();
        games.extend(self.results("").filter(was_sent));
        let mut finished = games.iter().filter(|game| game.score().is_over());
        finished.find_map(|game| game.as_challenge(challenge))
    }

    fn result(self, id: &str) -> Option<G> {
        self.results(&format!("{id} "))
            .max_by_key(|game| game.score().merit())
    }
}
