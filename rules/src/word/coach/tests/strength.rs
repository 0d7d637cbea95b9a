//! How well the coach plays. With `--nocapture` these print the figures of `docs/coach.md`.

use futures::executor::block_on;

use super::games::{answers, samples};
use super::reviewed;
use crate::calendar::Day;
use crate::testing::{game, lexicon, word};
use crate::word::boards::Boards;
use crate::word::coach::grade::Grade;
use crate::word::coach::pace::Pace;
use crate::word::coach::position::Position;
use crate::word::coach::search::{Limits, Search};
use crate::word::coach::table::MarkTable;
use crate::word::coach::{Coach, opener};
use crate::word::game::Game;
use crate::word::letters::Word;
use crate::word::puzzle::{Puzzle, PuzzleOrigin};

/// The coach's games, of which it must lose none.
fn coach_games(puzzles: impl Iterator<Item = Vec<Word>>, is_hard: bool) -> Vec<Game> {
    let mut coach = block_on(Coach::new(lexicon().answers(), &[], async || ()));
    let play = |answers| {
        let puzzle = Puzzle::new(PuzzleOrigin::Challenge { salt: None }, answers).unwrap();
        block_on(coach.play(&Game::new(puzzle, Day(1)).with_hard_mode(is_hard)))
    };
    let games: Vec<_> = puzzles.map(play).collect();
    let lost = Vec::from_iter(games.iter().filter(|game| !game.is_won()));
    assert!(lost.is_empty(), "{lost:?}");

    let worst = games.iter().map(|game| game.guesses().len()).max().unwrap();
    let boards = games[0].boards();
    let mean = mean_tries(&games);
    println!("{boards:?}, hard {is_hard}: mean {mean:.3}, worst {worst}");
    games
}

fn every_answer() -> impl Iterator<Item = Vec<Word>> {
    lexicon().answers().iter().map(|&answer| vec![answer])
}

fn total_tries(games: &[Game]) -> usize {
    games.iter().map(|game| game.guesses().len()).sum()
}

fn mean_tries(games: &[Game]) -> f64 {
    total_tries(games) as f64 / games.len() as f64
}

#[test]
fn one_board_takes_the_fewest_tries_possible() {
    let games = coach_games(every_answer(), false);
    assert!(games.iter().all(|game| game.guesses()[0] == word("certo")));
    assert_eq!((games.len(), total_tries(&games)), (1442, 4758));
}

#[test]
fn hard_mode_keeps_its_mean() {
    assert!(mean_tries(&coach_games(every_answer(), true)) <= 3.369);
}

#[test]
fn two_boards_keep_their_mean() {
    let puzzles = samples(answers(lexicon().answers(), Boards::Two), 2000);
    assert!(mean_tries(&coach_games(puzzles, false)) <= 4.561);
}

#[test]
fn four_boards_keep_their_mean() {
    let puzzles = samples(answers(lexicon().answers(), Boards::Four), 2000);
    assert!(mean_tries(&coach_games(puzzles, false)) <= 6.683);
}

#[test]
fn the_openers_are_known_for_this_list_and_no_other() {
    let opener = |list| {
        let table = block_on(MarkTable::new(list, &[], &Pace::new(async || ())));
        opener::known(&table, &Position::start(&table, &game("termo", "")))
    };
    assert!(
        opener(lexicon().answers()).is_some(),
        "the list changed: find the openers again"
    );
    assert_eq!(opener(&lexicon().answers()[1..]), None);
}

#[test]
fn the_coach_finds_no_fault_with_its_own_game() {
    for answers in ["janta", "termo", "termo carta", "termo carta sinal mamão"] {
        let own = reviewed(&game(answers, "aulas")).coach_game;
        for step in reviewed(&own).steps {
            assert_eq!(step.advice.unwrap().word, step.guess);
            let unsolved = step.boards.iter().filter(|board| board.row.is_some());
            let grade = match Vec::from_iter(unsolved.map(|board| board.before)) {
                pools if pools.contains(&1) => Grade::Sure,
                pools if pools.len() == 1 => Grade::Perfect,
                _ => Grade::Good,
            };
            assert_eq!(step.grade, grade, "{:?} for {answers}", step.guess);
        }
    }
}

#[test]
fn an_openers_estimated_cost_is_within_a_tenth_of_the_exact_one() {
    let Coach { table, pace, .. } = block_on(Coach::new(lexicon().answers(), &[], async || ()));
    let start = Position::start(&table, &game("termo", ""));
    let mut search = Search::new(&table, &pace, false, Limits::NONE);
    let mut coach = block_on(Coach::new(table.list(), &[], async || ()));
    let mut exact = |opener| {
        let total = search.total_below(
            usize::MAX,
            table.id(word(opener)).unwrap(),
            &start.pools[0],
            6,
        );
        block_on(total).unwrap() as f32 / table.len() as f32
    };
    let best = exact("certo");
    for opener in ["sério", "pirão", "áudio", "mamãe", "vinho", "arara"] {
        let estimate = block_on(coach.compare(&start, table.id(word(opener))))
            .unwrap()
            .tries_lost;
        assert!((estimate - (exact(opener) - best)).abs() < 0.1, "{opener}");
    }
}
