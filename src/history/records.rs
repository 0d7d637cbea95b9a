//! Both games' saved games, read by mode.

use rules::brought::BROUGHT;
use rules::day::Day;
use rules::mode::Mode;
use rules::played::Played;
use rules::score::Score;
use rules::shelf::Shelf;
use rules::stats::Stats;
use rules::today::id_prefix;
use rules::word::game::Game;
use rules::word::record::{self, OPEN, SPELLINGS};
use rules::word::spelling::Spellings;

use crate::services::Services;

#[derive(Clone, Copy)]
pub struct Records(pub Services);

impl Records {
    /// A mode's results and then, for a daily, its open games.
    pub fn games(self, mode: Mode) -> Vec<Played> {
        let prefix = if mode.is_daily() { id_prefix(mode) } else { String::new() };
        let read = |&(shelf, decode)| self.0.store.starting_with(shelf, &prefix, decode);
        let mut games: Vec<_> = Played::results_of(mode).iter().flat_map(read).collect();
        if mode.is_daily() {
            games.extend(
                read(&Played::open_of(mode)).into_iter().filter(|it| !it.score().is_over()),
            );
        }
        games.retain(|game| game.mode() == mode);
        games
    }

    pub fn stats(self, mode: Mode, games: &[Played]) -> Stats {
        Stats::of(mode, &scores(games), self.0.store.brought(mode), self.0.today())
    }

    /// The longest that is still going, among the dailies.
    pub fn longest_streak(self) -> usize {
        let streak = |mode| self.0.streak(mode, &scores(&self.games(mode)));
        Mode::DAILIES.into_iter().map(streak).max().unwrap_or(0)
    }

    pub fn has_results(self) -> bool {
        result_shelves().any(|shelf| !self.0.store.is_empty(shelf))
    }

    /// Subscribes to what can make a streak grow.
    pub fn track_results(self) {
        result_shelves().chain([&BROUGHT]).for_each(|shelf| self.0.store.track(shelf.key));
    }

    pub fn spellings(self, game: &Game) -> Spellings {
        let id = record::id(game.puzzle());
        self.0.store.find(&SPELLINGS, &id, record::decode_spellings).unwrap_or_default()
    }

    /// How a game stands now, if it is still under way.
    pub fn under_way(self, game: &Game) -> Option<Game> {
        let saved = self.0.store.find(&OPEN, &record::seat(game.puzzle()), record::decode_open);
        saved.filter(Game::is_under_way)
    }

    pub fn leave_hard_mode(self, game: Game) {
        self.0.store.put(&OPEN, &[&record::encode_open(&game.with_hard_mode(false))]);
    }
}

fn result_shelves() -> impl Iterator<Item = &'static Shelf> {
    Mode::DAILIES[..2].iter().flat_map(|&mode| Played::results_of(mode)).map(|&(shelf, _)| shelf)
}

pub fn scores(games: &[Played]) -> Vec<Score> {
    games.iter().map(Played::score).collect()
}

pub fn of_day(games: &[Played], day: Day) -> Option<&Played> {
    games.iter().find(|game| game.score().daily == Some(day))
}
