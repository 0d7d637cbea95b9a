//! Which game a route opens: a saved one, a new one, or none.

use rules::day::Day;
use rules::link::DeadEnd;
use rules::score::day_to_resume;
use rules::word::boards::Boards;
use rules::word::game::Game;
use rules::word::lexicon::Lexicon;
use rules::word::puzzle::Puzzle;
use rules::word::record::random_seat;
use rules::word::route::WordRoute;

use super::saves::Saves;
use crate::platform::Host;

pub struct Dealer {
    pub host: Host,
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
        let is_known = puzzle.answers().iter().all(|&word| self.lexicon.accepts(word));
        let game =
            Some(self.resume(puzzle, route)).filter(|game| is_known || !game.guesses().is_empty());
        game.filter(|game| {
            route.duel().is_none_or(|duel| game.as_played(&duel.rival.moves).is_some())
        })
        .ok_or(DeadEnd::BadChallenge)
    }

    /// A daily or a challenge, as far as it was played.
    pub fn resume(&self, puzzle: Puzzle, route: &WordRoute) -> Game {
        let untouched = Game::new(puzzle, self.today);
        let from_link = || untouched.as_played(route.duel()?.own_moves(untouched.score())?);
        self.saves.find(untouched.puzzle()).or_else(from_link).unwrap_or(untouched)
    }

    pub fn random_game(&self, boards: Boards) -> Option<Game> {
        self.saves.in_seat(&random_seat(boards))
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

    fn daily(&self, boards: Boards, day: Day) -> Result<Puzzle, DeadEnd> {
        Ok(Puzzle::daily(self.lexicon, boards, DeadEnd::check_day(day, self.today)?))
    }
}
