//! What both games' saved games add up to. Each part is worked out again only when storage changes.

use leptos::prelude::*;
use rules::number::DAILY_PREFIX;
use rules::stats::Dailies;
use rules::turma::Scoreboard;

use crate::services::{Services, use_services};
use crate::storage::migrate_records;

#[derive(Clone, Copy)]
pub struct Records {
    pub dailies: Memo<Dailies>,
    /// Of the turmas that the player is in.
    pub scoreboards: Memo<Vec<Scoreboard>>,
}

pub fn use_records() -> Records {
    let services = use_services();
    services.lasting(|| Records::new(services))
}

impl Records {
    fn new(Services { store, today, .. }: Services) -> Self {
        migrate_records(store);

        // Read again only when a game ends, however many moves another tab makes.
        let results = Memo::new(move |_| store.results(DAILY_PREFIX));

        let scoreboards = Memo::new(move |_| {
            let scoreboard = |turma| Scoreboard::of(&turma, &results.read(), today.get());
            Vec::from_iter(store.turmas().joined().map(scoreboard))
        });

        let dailies = Memo::new(move |_| {
            let under_way = store
                .open_games()
                .filter(|game| game.mode().is_daily() && game.score().is_under_way());
            Dailies::new(
                results.get().into_iter().chain(under_way).collect(),
                &|daily| store.balances(daily).streaks(),
                scoreboards.read().last().map(Scoreboard::main_game),
                today.get(),
            )
        });

        Self {
            dailies,
            scoreboards,
        }
    }

    pub fn is_in_turma(self) -> bool {
        !self.scoreboards.read().is_empty()
    }
}
