//! Both games' saved games, read by mode.

use std::collections::HashMap;
use std::sync::Arc;

use leptos::prelude::*;
use rules::number::DAILY_PREFIX;
use rules::share::Post;
use rules::stats::{Run, Stats, my_dailies, next_daily, rescue};
use rules::turma::{Role, Scoreboard};
use rules::{AnyGame, Day, Mode, Score};

use crate::services::{Services, use_services};

/// A daily of each game, for its shelves.
const BOTH_GAMES: [Mode; 2] = [Mode::USUAL_DAILY, Mode::LIAR_DAILY];

#[derive(Clone, Copy)]
pub struct Records {
    services: Services,
    /// The results of all dailies, and then those under way.
    pub dailies: Memo<Vec<AnyGame>>,
    pub has_results: Memo<bool>,
    /// The day's streak.
    pub run: Memo<Run>,
    /// Of the turmas that the player is in.
    pub scoreboards: Memo<Vec<Scoreboard>>,
    /// The dailies that the main button leads through.
    pub mine: Memo<Vec<Mode>>,
}

pub fn use_records() -> Records {
    let services = use_services();
    services.lasting(|| Records::new(services))
}

impl Records {
    pub fn new(services: Services) -> Self {
        let Services { store, today, .. } = services;
        let read = move |(shelf, decode)| store.starting_with(shelf, DAILY_PREFIX, decode);
        // Read again only when a game ends, however many moves another tab makes.
        let results =
            Memo::new(move |_| AnyGame::best_of_each(AnyGame::DAILY_RESULTS.into_iter().map(read)));
        let dailies = Memo::new(move |_| {
            let open = BOTH_GAMES.into_iter().map(AnyGame::open_of).flat_map(read);
            let under_way = open.filter(|game| game.score().is_begun() && !game.score().is_over());
            Vec::from_iter(results.get().into_iter().chain(under_way))
        });
        let run = Memo::new(move |_| {
            let brought = Mode::ALL_DAILIES.map(|daily| store.balances(daily).streaks()).concat();
            Run::of(&scores(&dailies.read()), Mode::ALL_DAILIES.len(), &brought, today.get())
        });
        let scoreboards = Memo::new(move |_| {
            let joined = store.turmas().into_iter().filter(|turma| turma.role == Role::Member);
            Vec::from_iter(joined.map(|turma| Scoreboard::of(&turma, &dailies.read(), today.get())))
        });
        let mine = Memo::new(move |_| {
            let usual = scoreboards.read().last().map(Scoreboard::main_game);
            my_dailies(&dailies.read(), today.get(), usual)
        });
        let has_results = Memo::new(move |_| {
            BOTH_GAMES
                .into_iter()
                .flat_map(AnyGame::results_of)
                .any(|(shelf, _)| !store.is_empty(shelf))
        });
        Self { services, dailies, has_results, run, scoreboards, mine }
    }

    /// A daily's results, and then its games under way.
    pub fn games_of(self, daily: Mode) -> Vec<AnyGame> {
        self.dailies.read().iter().filter(|game| game.mode() == daily).cloned().collect()
    }

    pub fn game_of(self, daily: Mode, day: Day) -> Option<AnyGame> {
        let is_it = |game: &&AnyGame| game.mode() == daily && game.score().daily == Some(day);
        self.dailies.read().iter().find(is_it).cloned()
    }

    pub fn result_of(self, daily: Mode, day: Day) -> Option<AnyGame> {
        self.game_of(daily, day).filter(|game| game.score().is_over())
    }

    pub fn is_kept(self, day: Day) -> bool {
        self.dailies
            .read()
            .iter()
            .any(|game| game.score().daily == Some(day) && game.score().keeps_its_day())
    }

    /// The results of each mode that has any. This reads the whole history.
    pub fn results_by_mode(self) -> HashMap<Mode, Arc<Vec<AnyGame>>> {
        let read = |&(shelf, decode)| self.services.store.all(shelf, decode);
        let mut by_mode = HashMap::new();
        for daily in BOTH_GAMES {
            let mut games = AnyGame::best_of_each(AnyGame::results_of(daily).iter().map(read));
            while let Some(mode) = games.first().map(AnyGame::mode) {
                let others = games.extract_if(.., |game| game.mode() != mode).collect();
                by_mode.insert(mode, Arc::new(games));
                games = others;
            }
        }
        by_mode
    }

    pub fn stats(self, mode: Mode, games: &[AnyGame]) -> Stats {
        Stats::of(
            mode,
            &scores(games),
            &self.services.store.balances(mode),
            self.services.today.get(),
        )
    }

    /// One game's streak.
    pub fn run_of(self, daily: Mode) -> Run {
        let Services { store, today, .. } = self.services;
        Run::of(&scores(&self.games_of(daily)), 1, &store.balances(daily).streaks(), today.get())
    }

    /// The daily that would save the day's streak, while the player's usual games will not.
    pub fn rescue(self) -> Option<(Mode, Day)> {
        let (day, today) = (self.run.read().waits_on?, self.services.today.get());
        if day == today && self.next_daily(today, None).is_some() {
            return None;
        }
        let preferred = Vec::from_iter(self.last_won().into_iter().chain(self.mine.get()));
        let score = |daily| self.game_of(daily, day).map(|game| game.score());
        Some((rescue(&preferred, &score, &|daily| self.is_done(daily, day))?, day))
    }

    /// The first of the player's dailies of that day, from `after` on, that is not done.
    pub fn next_daily(self, day: Day, after: Option<Mode>) -> Option<Mode> {
        next_daily(&self.mine.read(), after, &|daily| self.is_done(daily, day))
    }

    pub fn is_done(self, daily: Mode, day: Day) -> bool {
        self.result_of(daily, day).is_some()
    }

    /// Whatever the player has finished of that day's dailies.
    pub fn day_post(self, day: Day) -> Post {
        let games = Mode::DAILIES.into_iter().filter_map(|daily| self.result_of(daily, day));
        Post::of_day(day, games.collect(), self.run.get())
    }

    /// The daily of the latest win.
    fn last_won(self) -> Option<Mode> {
        let dailies = self.dailies.read();
        let won = dailies.iter().filter(|game| game.score().is_won());
        won.max_by_key(|game| game.score().played_at).map(AnyGame::mode)
    }
}

fn scores(games: &[AnyGame]) -> Vec<Score> {
    games.iter().map(AnyGame::score).collect()
}
