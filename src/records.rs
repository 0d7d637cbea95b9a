//! What both games' saved games add up to. Each part is worked out again only when storage changes.

use leptos::prelude::*;
use rules::AnyGame;
use rules::number::DAILY_PREFIX;
use rules::stats::Dailies;
use rules::turma::{Role, Scoreboard};

use crate::services::{Services, use_services};

#[derive(Clone, Copy)]
pub struct Records {
    pub dailies: Memo<Dailies>,
    /// Of the turmas that the player is in.
    pub scoreboards: Memo<Vec<Scoreboard>>,
    pub has_results: Signal<bool>,
}

pub fn use_records() -> Records {
    let services = use_services();
    services.lasting(|| Records::new(services))
}

impl Records {
    fn new(services: Services) -> Self {
        let Services { store, today, .. } = services;
        let read =
            move |(collection, decode)| store.starting_with(collection, DAILY_PREFIX, decode);
        // Read again only when a game ends, however many moves another tab makes.
        let results =
            Memo::new(move |_| AnyGame::best_of_each(AnyGame::DAILY_RESULTS.into_iter().map(read)));

        let scoreboards = Memo::new(move |_| {
            let joined = store
                .turmas()
                .all()
                .into_iter()
                .filter(|turma| turma.role == Role::Member);
            Vec::from_iter(joined.map(|turma| Scoreboard::of(&turma, &results.read(), today.get())))
        });
        let dailies = Memo::new(move |_| {
            let open = AnyGame::OPEN.into_iter().flat_map(read);
            let under_way = open.filter(|game| game.score().is_begun() && !game.score().is_over());
            let games = results.get().into_iter().chain(under_way).collect();
            let turmas_game = scoreboards.read().last().map(Scoreboard::main_game);
            Dailies::new(
                games,
                &|daily| store.balances(daily).streaks(),
                turmas_game,
                today.get(),
            )
        });
        let has_results = Signal::derive(move || {
            AnyGame::RESULTS
                .iter()
                .any(|(collection, _)| !store.is_empty(collection))
        });
        Self {
            dailies,
            scoreboards,
            has_results,
        }
    }
}
