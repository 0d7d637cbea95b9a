//! Which game a route opens: a saved one, a new one, or none.

use leptos::prelude::*;
use rules::links::{GameRoute, Target};
use rules::word::{Boards, Game, Lexicon, Puzzle, Word, daily_id, free_slot};
use rules::{DeadEnd, SavedGame};

use crate::services::Services;

/// `None` until there is a lexicon.
pub fn open_game(
    services: Services,
    lexicon: Option<&Lexicon>,
    route: &GameRoute,
) -> Result<Option<Game>, DeadEnd> {
    let saves = services.store.saves::<Game>();
    let today = services.today.get();
    let boards = route.mode.boards();
    route.check(today)?;
    let Some(lexicon) = lexicon else {
        return Ok(None);
    };
    let puzzle = match route.target {
        Target::Today => {
            let day = saves.current_day(today, |day| daily_id(boards, day));
            Puzzle::daily(lexicon, boards, day)
        }
        Target::Day(day) => Puzzle::daily(lexicon, boards, day),
        Target::Words(ref puzzle, _) => puzzle.clone(),
        _ => {
            let saved = saves.in_slot(&free_slot(boards));
            return Ok(saved.or_else(|| Some(start_random_game(services, lexicon, boards))));
        }
    };

    let untouched = Game::new(puzzle, today);
    let answers = untouched.puzzle().answers();
    // A saved game outlives any edit to the word lists.
    let has_words =
        answers.iter().all(|&word| lexicon.accepts(word)) || saves.find(&untouched.id()).is_some();
    let rivals = route.duel.0.iter();
    let mut guesses = rivals
        .filter_map(|entry| Word::split(&entry.moves))
        .flatten();
    if !has_words || !guesses.all(|word| lexicon.accepts(word) || answers.contains(&word)) {
        return Err(DeadEnd::BadChallenge);
    }
    saves.open(untouched, &route.duel).map(Some)
}

/// It is saved at once, so that a reload or another tab gets the same one.
pub fn start_random_game(services: Services, lexicon: &Lexicon, boards: Boards) -> Game {
    let saves = services.store.saves::<Game>();
    let today = services.today.get();
    let mut unfinished = saves.open_games();
    unfinished.retain(|game| !game.is_over());
    let games = saves.results("").chain(unfinished).filter(Game::is_free);
    let earlier = Vec::from_iter(games.flat_map(|game| game.puzzle().answers().to_vec()));
    let list = Puzzle::spare_answers(lexicon, today);
    let puzzle = Puzzle::random(&list, boards, &earlier, &|bound| {
        services.random_below(bound)
    });
    let game = Game::new(puzzle, today);
    saves.save(&game);
    game
}
