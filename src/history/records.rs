//! Both games' saved games, read by mode.

use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::calendar::day::Day;
use rules::calendar::today::next_daily;
use rules::links::duel::Duel;
use rules::mode::Mode;
use rules::number::record::DAILY_PREFIX;
use rules::stats::score::Score;
use rules::stats::statistics::Stats;
use rules::word::game::Game;
use rules::word::record::{self, SPELLINGS};
use rules::word::spelling::Spellings;

use crate::services::Services;

#[derive(Clone, Copy)]
pub struct Records {
    services: Services,
    /// Read again only when a game ends, however many moves another tab makes.
    daily_results: Memo<Vec<AnyGame>>,
}

impl Records {
    pub fn new(services: Services) -> Self {
        let daily_results = Memo::new(move |_| {
            let read = |(shelf, decode)| services.store.starting_with(shelf, DAILY_PREFIX, decode);
            AnyGame::best_of_each(AnyGame::DAILY_RESULTS.into_iter().map(read))
        });
        Self { services, daily_results }
    }

    /// A mode's results and then, for a daily, its open games.
    pub fn games(self, mode: Mode) -> Vec<AnyGame> {
        let read = |&(shelf, decode)| self.services.store.all(shelf, decode);
        let mut games: Vec<_> = match mode.is_daily() {
            true => {
                let open =
                    read(&AnyGame::open_of(mode)).into_iter().filter(|it| !it.score().is_over());
                self.daily_results.get().into_iter().chain(open).collect()
            }
            false => AnyGame::best_of_each(AnyGame::results_of(mode).iter().map(read)),
        };
        games.retain(|game| game.mode() == mode);
        games
    }

    pub fn stats(self, mode: Mode, games: &[AnyGame]) -> Stats {
        let balance = self.services.store.starting_balance(mode);
        Stats::of(mode, &scores(games), balance, self.services.today.get())
    }

    pub fn streak(self, daily: Mode) -> usize {
        self.stats(daily, &self.games(daily)).streak.current
    }

    /// The longest that is still going, among the dailies.
    pub fn longest_streak(self) -> usize {
        Mode::DAILIES.into_iter().map(|mode| self.streak(mode)).max().unwrap_or(0)
    }

    /// The first of today's dailies, from `after` on, that has no result.
    pub fn next_daily(self, after: Option<Mode>) -> Option<Mode> {
        let today = self.services.today.get();
        next_daily(after, &|mode| {
            of_day(&self.games(mode), today).is_some_and(|game| game.score().is_over())
        })
    }

    pub fn has_results(self) -> bool {
        let mut sources = Mode::DAILIES[..2].iter().flat_map(|&mode| AnyGame::results_of(mode));
        sources.any(|(shelf, _)| !self.services.store.is_empty(shelf))
    }

    pub fn spellings(self, game: &Game) -> Spellings {
        let id = record::id(game.puzzle());
        self.services.store.find(&SPELLINGS, &id, record::decode_spellings).unwrap_or_default()
    }

    /// The link to a game's puzzle.
    pub fn hash_of(self, game: &AnyGame, duel: Duel) -> String {
        match game {
            AnyGame::Word(word) => game.hash(&self.spellings(word), duel),
            AnyGame::Number(_) => game.hash(&Spellings::default(), duel),
        }
    }

    /// How a game stands now, if it is still under way.
    pub fn under_way(self, game: &AnyGame) -> Option<AnyGame> {
        let (shelf, decode) = AnyGame::open_of(game.mode());
        let saved =
            self.services.store.all(shelf, decode).into_iter().find(|it| it.id() == game.id());
        saved.filter(|game| game.score().tries > 0 && !game.score().is_over())
    }

    pub fn leave_hard_mode(self, game: AnyGame) {
        self.services.store.put(AnyGame::open_of(game.mode()).0, &[&game.out_of_hard_mode()]);
    }
}

pub fn scores(games: &[AnyGame]) -> Vec<Score> {
    games.iter().map(AnyGame::score).collect()
}

pub fn of_day(games: &[AnyGame], day: Day) -> Option<&AnyGame> {
    games.iter().find(|game| game.score().daily == Some(day))
}
