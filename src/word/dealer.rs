//! Which game a route opens: a saved one, a new one, or none.

use super::day::Day;
use super::game::Game;
use super::lexicon::Lexicon;
use super::puzzle::{Boards, Puzzle};
use super::route::WordRoute;
use super::saves::Saves;
use crate::platform::Host;

/// Why there is no game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoWordLists,
    BadChallenge,
    ClockTooEarly,
    FutureDay,
}

pub struct Dealer {
    pub host: Host,
    pub saves: Saves,
    pub lexicon: &'static Lexicon,
    pub today: Day,
}

impl Dealer {
    pub fn open(&self, route: &WordRoute) -> Result<Game, Obstacle> {
        let puzzle = match *route {
            WordRoute::Random(boards) => {
                return Ok(self.saves.random_game(boards).unwrap_or_else(|| self.deal(boards)));
            }
            WordRoute::Today(_) | WordRoute::Daily(..) if self.today < Day::FIRST => {
                return Err(Obstacle::ClockTooEarly);
            }
            WordRoute::Daily(_, day) if day > self.today => return Err(Obstacle::FutureDay),
            WordRoute::Daily(boards, day) => Puzzle::daily(self.lexicon, boards, day),
            WordRoute::Today(boards) => {
                Puzzle::daily(self.lexicon, boards, self.day_to_resume(boards))
            }
            WordRoute::Challenge(ref puzzle) => puzzle.clone().ok_or(Obstacle::BadChallenge)?,
        };
        match self.saves.find(&puzzle) {
            Some(saved) => Ok(saved),
            None if puzzle.answers().iter().all(|&word| self.lexicon.accepts(word)) => {
                Ok(Game::new(puzzle, self.today))
            }
            None => Err(Obstacle::BadChallenge),
        }
    }

    /// Starts a random game. It is saved at once, so that a reload or another tab gets the same.
    pub fn deal(&self, boards: Boards) -> Game {
        let earlier = self.saves.random_answers();
        let random_below = |bound| self.host.random_below(bound);
        let puzzle = Puzzle::random(self.lexicon.answers(), boards, &earlier, &random_below);
        let game = Game::new(puzzle, self.today);
        self.saves.keep(&game);
        game
    }

    /// Yesterday, if midnight interrupted its game and today's is untouched; otherwise today.
    fn day_to_resume(&self, boards: Boards) -> Day {
        let saved = |day| self.saves.find(&Puzzle::daily(self.lexicon, boards, day));
        let yesterday = self.today.plus(-1);
        let is_interrupted = |game: Game| game.is_under_way() && game.began() == yesterday;
        if saved(yesterday).is_some_and(is_interrupted) && saved(self.today).is_none() {
            yesterday
        } else {
            self.today
        }
    }
}
