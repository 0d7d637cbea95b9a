//! Where games are kept. Open games have a small shelf of their own, so an ordinary move costs
//! the same however long the history is.

use rules::links::Duel;
use rules::shelf::id_of;
use rules::word;
use rules::word::{
    DRAFTS, Draft, GIVEN_UP, Game, OPEN, Puzzle, RESULTS, Word, decode_open, decode_result,
};

use crate::storage::{Deed, Store};

#[derive(Clone, Copy)]
pub struct Saves(pub Store);

impl Saves {
    pub fn open_games(self) -> Vec<Game> {
        self.0.all(&OPEN, decode_open)
    }

    pub fn in_seat(self, seat: &str) -> Option<Game> {
        self.open_games().into_iter().find(|game| word::seat(game.puzzle()) == seat)
    }

    /// A result comes first, since it may have been imported while the game stood open here.
    pub fn find(self, puzzle: &Puzzle) -> Option<Game> {
        let id = word::id(puzzle);
        let results = [&RESULTS, &GIVEN_UP].map(|shelf| self.0.find(shelf, &id, decode_result));
        let best = results.into_iter().flatten().max_by_key(|game| game.score().merit());
        best.or_else(|| self.in_seat(&id))
    }

    /// If a `challenge` was made of a random game finished here, the challenge as that game went.
    /// Chance may give an older game the same words, so its guesses must be in the link's `duel` too, or,
    /// if it was given up, it must have been sent.
    pub fn original_of(self, challenge: &Game, duel: Option<&Duel>) -> Option<Game> {
        if challenge.puzzle().day().is_some() {
            return None;
        }
        let mut games = self.open_games();
        if let Some(duel) = duel {
            let is_in_duel = |game: &Game| duel.0.iter().any(|entry| entry.moves == game.moves());
            games.extend(self.0.all(&RESULTS, decode_result).into_iter().filter(is_in_duel));
            let was_sent = |game: &Game| self.0.has(Deed::SentGivenUp, &word::id(game.puzzle()));
            games.extend(self.0.all(&GIVEN_UP, decode_result).into_iter().filter(was_sent));
        }
        games.retain(|game| {
            game.puzzle().is_random() && game.puzzle().answers() == challenge.puzzle().answers()
        });
        games.into_iter().find(Game::is_over).map(|game| game.moved_to(challenge.puzzle().clone()))
    }

    /// The answers of random games so far, in the order in which they were stored.
    pub fn random_answers(self) -> Vec<Word> {
        let results = [&RESULTS, &GIVEN_UP].map(|shelf| self.0.all(shelf, decode_result));
        let open = self.open_games();
        let games = results.iter().flatten().chain(open.iter().filter(|game| !game.is_over()));
        let puzzles = games.map(Game::puzzle).filter(|puzzle| puzzle.is_random());
        puzzles.flat_map(|puzzle| puzzle.answers().iter().copied()).collect()
    }

    pub fn keep(self, game: &Game) {
        // A result that storage refused may exist only in the seat that is about to be reused.
        if game.guesses().is_empty() {
            self.record_finished();
        }
        self.0.put(&OPEN, &[&word::encode_open(game)]);
        if game.is_over() && self.record_finished() {
            let is_spent =
                |other: Game| other.is_over() && !other.puzzle().is_random() && other != *game;
            self.0.retain(&OPEN, &|line| !decode_open(line).is_ok_and(is_spent));
        }
    }

    /// Copies finished games to the results, and says whether storage has them all.
    pub fn record_finished(self) -> bool {
        let (games, mut is_stored) = (self.open_games(), true);
        // One `put` a shelf, since each reads the whole of it.
        for shelf in [&RESULTS, &GIVEN_UP] {
            let belongs =
                |game: &&Game| game.is_over() && word::result_shelf(game).key == shelf.key;
            let lines = Vec::from_iter(games.iter().filter(belongs).map(word::encode));
            let lines = Vec::from_iter(lines.iter().map(String::as_str));
            is_stored &= lines.is_empty() || self.0.put(shelf, &lines).is_stored;
        }
        is_stored
    }

    pub fn draft(self, puzzle: &Puzzle) -> Draft {
        self.0.find(&DRAFTS, &word::id(puzzle), word::decode_draft).unwrap_or_default()
    }

    pub fn keep_draft(self, puzzle: &Puzzle, draft: &Draft) {
        if draft.is_empty() || draft.flaw().is_some() {
            let id = word::id(puzzle);
            self.0.retain(&DRAFTS, &|line| id_of(line) != id);
        } else {
            self.0.put(&DRAFTS, &[&word::encode_draft(puzzle, draft)]);
        }
    }
}
