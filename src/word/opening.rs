//! Which game a route opens: a saved one, a new one, or none.

use rules::links::WordRoute;
use rules::word::{Boards, Game, Lexicon, Puzzle, Word, daily_id, free_slot};
use rules::{DeadEnd, SavedGame};

use leptos::prelude::Get;

use crate::services::Services;

pub fn open_game(
    services: Services,
    lexicon: &Lexicon,
    route: &WordRoute,
) -> Result<Game, DeadEnd> {
    let saves = services.store.saves::<Game>();
    let today = services.today.get();
    let daily =
        |boards, day| DeadEnd::check_day(day, today).map(|day| Puzzle::daily(lexicon, boards, day));
    let puzzle = match *route {
        WordRoute::Random(boards) => {
            let saved = saves.in_slot(&free_slot(boards));
            return Ok(saved.unwrap_or_else(|| start_random_game(services, lexicon, boards)));
        }
        WordRoute::Broken(_, dead_end) => return Err(dead_end),
        WordRoute::Today(boards) => daily(
            boards,
            saves.current_day(today, |day| daily_id(boards, day)),
        )?,
        WordRoute::Daily(boards, day, _) => daily(boards, day)?,
        WordRoute::Challenge(ref puzzle, ..) => puzzle.clone(),
    };
    let untouched = Game::new(puzzle, today);
    let answers = untouched.puzzle().answers();

    // A saved game outlives any edit to the word lists.
    let has_words =
        answers.iter().all(|&word| lexicon.accepts(word)) || saves.find(&untouched.id()).is_some();
    let is_word = |word: &Word| lexicon.accepts(*word) || answers.contains(word);
    let mut rivals = route.duel().into_iter().flat_map(|duel| &duel.0);
    let rivals_played_words = rivals.all(|entry| {
        Word::split(entry.moves.as_bytes()).is_some_and(|guesses| guesses.iter().all(is_word))
    });
    if !has_words || !rivals_played_words {
        return Err(DeadEnd::BadChallenge);
    }
    saves.open(untouched, route.duel())
}

/// It is saved at once, so that a reload or another tab gets the same one.
pub fn start_random_game(services: Services, lexicon: &Lexicon, boards: Boards) -> Game {
    let saves = services.store.saves::<Game>();
    let today = services.today.get();
    let unfinished = saves
        .open_games()
        .into_iter()
        .filter(|game| !game.is_over());
    let games = saves
        .results("")
        .chain(unfinished)
        .filter(|game| game.puzzle().is_random());
    let earlier = Vec::from_iter(games.flat_map(|game| game.puzzle().answers().to_vec()));

    let list = Puzzle::spare_answers(lexicon, today);
    let puzzle = Puzzle::random(&list, boards, &earlier, &|bound| {
        services.platform.device().random_below(bound)
    });
    let game = Game::new(puzzle, today);
    saves.save(&game);
    game
}
