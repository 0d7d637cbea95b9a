//! Seeded games, from good play to hopeless.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::arbitrary::seeded;
use crate::calendar::Day;
use crate::testing::word;
use crate::word::boards::Boards;
use crate::word::game::Game;
use crate::word::letters::Word;
use crate::word::puzzle::{Puzzle, PuzzleOrigin};

pub fn samples<S: Strategy>(strategy: S, count: u32) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::new(seeded(count));
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

pub fn all_accepted() -> Vec<Word> {
    let mut words: Vec<_> = include_str!("../../../../../data/accepted.txt")
        .lines()
        .map(word)
        .collect();
    words.dedup();
    words
}

/// Distinct words of `list`, one for each board.
pub fn answers(list: &[Word], boards: Boards) -> impl Strategy<Value = Vec<Word>> + use<> {
    prop::collection::vec(select(list.to_vec()), boards.count())
        .prop_filter("a repeated answer", |words| {
            Puzzle::new(PuzzleOrigin::Challenge { salt: None }, words.clone()).is_some()
        })
}

/// Finished games in every mode. A quarter are challenges, set from all the `accepted` words.
pub fn finished(list: &[Word], accepted: &[Word], count: u32) -> Vec<Game> {
    let puzzle = |boards| {
        let drawn = answers(list, boards)
            .prop_map(|words| Puzzle::new(PuzzleOrigin::Random { serial: 0 }, words));
        let set = answers(accepted, boards)
            .prop_map(|words| Puzzle::new(PuzzleOrigin::Challenge { salt: None }, words));
        prop_oneof![3 => drawn, 1 => set].prop_map(Option::unwrap)
    };
    let puzzle =
        prop_oneof![3 => puzzle(Boards::One), 1 => puzzle(Boards::Two), 1 => puzzle(Boards::Four)];
    let hard_tries = prop_oneof![4 => Just(0), 2 => Just(usize::MAX), 1 => 1..4usize];
    let moves = prop::collection::vec((0..4u8, any::<bool>(), any::<Index>()), 9);

    let play = |(puzzle, hard_tries, skill, moves): (_, _, u8, Vec<(u8, bool, Index)>)| {
        let mut game = Game::new(puzzle, Day(1)).with_hard_mode(true);
        for (played, (roll, knows_the_list, pick)) in moves.into_iter().enumerate() {
            game = game.with_hard_mode(played < hard_tries);
            let heeds_clues = game.is_hard() || roll < skill;
            let known = if knows_the_list { list } else { accepted };
            let guesses = [known, accepted]
                .into_iter()
                .map(|words| options(&game, words, heeds_clues));
            if let Some(guess) = guesses
                .filter(|words| !words.is_empty())
                .map(|words| *pick.get(&words))
                .next()
            {
                game.play(guess, 0).unwrap();
            }
        }
        game
    };
    samples((puzzle, hard_tries, 0..=4u8, moves), count)
        .map(play)
        .collect()
}

/// Finished games of a player who picks any of the `known` words that fits an open board's clues.
pub fn heeding_clues(list: &[Word], known: &[Word], boards: Boards, count: u32) -> Vec<Game> {
    let play = |(answers, picks): (_, Vec<Index>)| {
        let mut game = Game::new(
            Puzzle::new(PuzzleOrigin::Challenge { salt: None }, answers).unwrap(),
            Day(1),
        );
        for pick in picks {
            if !game.is_over() {
                game.play(*pick.get(&options(&game, known, true)), 0)
                    .unwrap();
            }
        }
        game
    };
    let picks = prop::collection::vec(any::<Index>(), boards.tries());
    samples((answers(list, boards), picks), count)
        .map(play)
        .collect()
}

fn options(game: &Game, words: &[Word], heeds_clues: bool) -> Vec<Word> {
    let boards = game.rows_by_board();
    let fits = |word| {
        boards
            .iter()
            .any(|rows| rows.iter().all(|row| row.fits(word)))
    };
    let is_legal = |word| !game.is_over() && !game.guesses().contains(&word);
    words
        .iter()
        .copied()
        .filter(|&word| is_legal(word) && (!heeds_clues || fits(word)))
        .collect()
}
