//! Which game a route opens: a saved one, a new one, or none.

use rules::links::{Duel, WordRoute};
use rules::word::{Boards, Game, Lexicon, Puzzle, Word, random_seat};
use rules::{Day, DeadEnd, day_to_resume, word};

use super::saves::Saves;
use crate::platform::Platform;

pub struct Dealer {
    pub platform: &'static Platform,
    pub saves: Saves,
    pub lexicon: &'static Lexicon,
    pub today: Day,
}

impl Dealer {
    pub fn open(&self, route: &WordRoute) -> Result<Game, DeadEnd> {
        let puzzle = match *route {
            WordRoute::Random(boards) => {
                return Ok(self.random_game(boards).unwrap_or_else(|| self.deal(boards)));
            }
            WordRoute::Broken(_, dead_end) => return Err(dead_end),
            WordRoute::Today(boards) => {
                let saved = |day| Some(self.saves.find(&self.daily(boards, day).ok()?)?.score());
                self.daily(boards, day_to_resume(self.today, &saved))?
            }
            WordRoute::Daily(boards, day, _) => self.daily(boards, day)?,
            WordRoute::Challenge(ref puzzle, ..) => puzzle.clone(),
        };
        let game = self.resume(puzzle, route);
        // A saved game outlives any edit to the word lists.
        if game.guesses().is_empty() && !self.are_words(game.puzzle().answers(), &[]) {
            return Err(DeadEnd::BadChallenge);
        }
        if let Some(duel) = route.duel() {
            self.meet(duel, &game).ok_or(DeadEnd::BadChallenge)?;
        }
        Ok(game)
    }

    /// A daily or a challenge, as far as this device has played it.
    pub fn resume(&self, puzzle: Puzzle, route: &WordRoute) -> Game {
        let untouched = Game::new(puzzle, self.today);
        let own_original = || self.saves.original_of(&untouched, route.duel());
        self.saves.find(untouched.puzzle()).or_else(own_original).unwrap_or(untouched)
    }

    /// Keeps a link's games as rivals, unless one of them cannot have been played.
    fn meet(&self, duel: &Duel, game: &Game) -> Option<()> {
        for entry in &duel.0 {
            let theirs = game.as_played(&entry.moves, entry.is_hard)?;
            if !self.are_words(theirs.guesses(), game.puzzle().answers()) {
                return None;
            }
        }
        let own_moves = game.is_over().then(|| game.moves());
        self.saves.0.meet_rivals(&word::id(game.puzzle()), duel, own_moves);
        Some(())
    }

    fn are_words(&self, words: &[Word], answers: &[Word]) -> bool {
        words.iter().all(|word| self.lexicon.accepts(*word) || answers.contains(word))
    }

    pub fn random_game(&self, boards: Boards) -> Option<Game> {
        self.saves.in_seat(&random_seat(boards))
    }

    /// Starts a random game. It is saved at once, so that a reload or another tab gets the same.
    pub fn deal(&self, boards: Boards) -> Game {
        let earlier = self.saves.random_answers();
        let random_below = |bound| self.platform.random_below(bound);
        let list = Puzzle::spare_answers(self.lexicon, self.today);
        let puzzle = Puzzle::random(&list, boards, &earlier, &random_below);
        let game = Game::new(puzzle, self.today);
        self.saves.keep(&game);
        game
    }

    fn daily(&self, boards: Boards, day: Day) -> Result<Puzzle, DeadEnd> {
        Ok(Puzzle::daily(self.lexicon, boards, DeadEnd::check_day(day, self.today)?))
    }
}
