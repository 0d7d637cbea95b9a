use std::collections::BTreeMap;

use futures::executor::block_on;

use super::review::{Luck, Review, coach_game, review};
use super::*;
use crate::day::Day;
use crate::testing::{MISSES, game, lexicon, word};
use crate::word::boards::Boards;
use crate::word::puzzle::Puzzle;

fn crowded_word(rng: &mut fastrand::Rng) -> Word {
    Word::from_chars((0..5).map(|_| rng.char('a'..='c'))).unwrap()
}

fn reviewed(game: &Game) -> Review {
    block_on(review(game, lexicon().answers(), async || ()))
}

fn plain_bits(words: &[Word], guess: Word) -> f32 {
    let mut groups = BTreeMap::new();
    words.iter().for_each(|&word| *groups.entry(Row::new(guess, word).marks).or_insert(0.0) += 1.0);
    groups.values().map(|size| size / words.len() as f32).map(|share| -share * share.log2()).sum()
}

#[test]
fn the_fast_entropy_agrees_with_colouring_word_by_word() {
    let mut rng = fastrand::Rng::with_seed(5);
    let list = lexicon().answers();
    for size in [1, 2, 7, 8, 9, 100, list.len()] {
        let crowded = (0..size).map(|_| crowded_word(&mut rng)).collect();
        for words in [list[..size].to_vec(), crowded] {
            let mut pool = Pool::new(words.clone());
            for guess in
                (0..20).flat_map(|_| [crowded_word(&mut rng), list[rng.usize(..list.len())]])
            {
                let error = pool.expected_bits(guess) - plain_bits(&words, guess);
                assert!(error.abs() < 1e-3, "{guess:?} among {size}");
            }
        }
    }
}

#[test]
fn equal_boards_count_as_often_as_they_come() {
    let worth =
        |answers| Position::start(&game(answers, ""), lexicon().answers()).worth(word("sinal"));
    assert_eq!(worth("termo carta"), 2.0 * worth("termo"));
    // A rare answer makes its board differ from the others.
    let mixed = worth("termo reajo carta mamão");
    assert!((mixed - 3.0 * worth("termo") - worth("reajo")).abs() < 1e-4);
}

#[test]
fn counts_agree_with_brute_force_and_advice_is_a_legal_common_word() {
    let mut rng = fastrand::Rng::with_seed(6);
    let list = &lexicon().answers()[..240];
    for (round, boards) in Boards::ALL.into_iter().cycle().take(12).enumerate() {
        let seeds = std::cell::RefCell::new(rng.fork());
        let puzzle = Puzzle::random(list, boards, &[], &|bound| seeds.borrow_mut().u32(..bound));
        let mut game = Game::new(puzzle, Day(1)).with_hard_mode(round % 2 == 0);
        while !game.is_over() {
            _ = game.play(list[rng.usize(..list.len())], 0);
        }

        let review = block_on(review(&game, list, async || ()));
        for (index, step) in review.steps.iter().enumerate() {
            let played = &game.guesses()[..=index];
            for (board, &answer) in step.boards.iter().zip(game.puzzle().answers()) {
                let agrees =
                    |word: &Word| played.iter().all(|&g| Row::new(g, *word) == Row::new(g, answer));
                assert_eq!(
                    board.remaining,
                    list.iter().copied().filter(agrees).collect::<Vec<_>>()
                );
            }

            let advice = step.advice.unwrap().word;
            let mut replay =
                Game::new(game.puzzle().clone(), Day(1)).with_hard_mode(game.is_hard());
            played[..index].iter().for_each(|&guess| replay.play(guess, 0).unwrap());
            assert!(list.contains(&advice) && replay.play(advice, 0).is_ok());
        }
        assert!(review.coach_game.is_over());
    }
}

#[test]
fn skill_does_not_depend_on_the_answer_and_luck_does() {
    let [lucky, unlucky] =
        ["zebra", "sinal"].map(|answer| reviewed(&game(answer, "zebra")).steps.remove(0));
    assert_eq!(
        (lucky.skill, lucky.advice.unwrap().word),
        (unlucky.skill, unlucky.advice.unwrap().word)
    );
    assert!(lucky.skill < 95 && lucky.luck == Luck::VeryGood && unlucky.luck <= Luck::Even);
}

#[test]
fn the_typical_count_is_the_median_of_what_can_happen() {
    let mut rng = fastrand::Rng::with_seed(8);
    for size in [1, 2, 3, 4, 9, 50] {
        let words: Vec<_> = (0..size).map(|_| crowded_word(&mut rng)).collect();
        for guess in (0..20).map(|_| crowded_word(&mut rng)) {
            let left =
                |answer| words.iter().filter(|&&word| Row::new(guess, answer).fits(word)).count();
            let mut counts: Vec<_> = words.iter().copied().map(left).collect();
            counts.sort();
            assert_eq!(Pool::new(words.clone()).typical_remainder(guess), counts[(size - 1) / 2]);
        }
    }
}

#[test]
fn the_likeliest_miss_is_no_bad_luck_but_a_lost_coin_toss_is() {
    let steps = reviewed(&game("gente", "serão mente dente lente pente gente")).steps;
    let seen = |step: usize| {
        (steps[step].boards[0].before, steps[step].boards[0].typical, steps[step].luck)
    };
    assert_eq!([seen(2), seen(4)], [(4, 3, Luck::Even), (2, 1, Luck::Bad)]);
}

#[test]
fn the_coach_gives_its_own_game_full_marks() {
    let own = reviewed(&game("termo carta", "aulas")).coach_game;
    assert!(own.is_won());
    assert!(reviewed(&own).steps.iter().all(|step| step.skill == 100));
}

#[test]
fn a_wasted_guess_scores_nothing_and_names_the_clues() {
    let step = reviewed(&game("termo", "terno porta")).steps.remove(1);
    assert_eq!((step.skill, step.luck), (0, Luck::Even));
    assert!(step.boards[0].ignored.iter().any(|clue| clue.to_string() == "o T fica na 1ª casa"));

    let last = reviewed(&game("termo", &MISSES[..6].join(" "))).steps.remove(5);
    assert!(last.had_to_hit && last.skill == 0 && last.advice.unwrap().could_be_answer);
}

#[test]
fn a_sure_answer_is_never_a_poor_guess() {
    let steps = reviewed(&game("termo carta sinal mamão", "aulas pirão verde sinal")).steps;
    assert_eq!((steps[2].advice.unwrap().word, steps[3].skill), (word("sinal"), 100));
}

#[test]
fn a_word_that_fits_the_clues_but_is_never_drawn_is_pointed_out() {
    let steps = reviewed(&game("porta", "torta corta horta")).steps;
    assert_eq!([steps[1].is_unlisted, steps[2].is_unlisted], [true, false]);
}

#[test]
fn a_rare_answer_stays_possible_and_is_never_the_advice() {
    let review = reviewed(&game("reajo", "pirão regar reajo"));
    assert!(review.has_rare_answer && review.coach_game.is_won());
    for step in &review.steps {
        assert!(step.boards[0].remaining.contains(&word("reajo")));
        assert!(step.advice.is_none_or(|advice| advice.word != word("reajo")));
    }
    assert_eq!(review.steps[2].skill, 100);
}

#[test]
fn the_coach_finds_every_answer_in_its_stated_mean() {
    let list = lexicon().answers();
    let opening = Position::start(&game("termo", ""), list).choice(list);
    let tries = |&answer: &Word| {
        coach_game(&game(&Word::join(&[answer]), ""), list, opening).guesses().len()
    };
    assert_eq!(list.iter().map(tries).sum::<usize>(), 4835);
}

/// The coach's tries on every answer, and on seeded random puzzles for more boards.
#[test]
#[ignore = "a benchmark: scripts/bench coach"]
fn benchmark() {
    let list = lexicon().answers();
    let singles = |hard| {
        list.iter().map(move |&answer| game(&Word::join(&[answer]), "").with_hard_mode(hard))
    };
    let seeds = std::cell::RefCell::new(fastrand::Rng::with_seed(7));
    let deal = |boards| Puzzle::random(list, boards, &[], &|bound| seeds.borrow_mut().u32(..bound));
    let dealt = |boards| (0..2000).map(|_| Game::new(deal(boards), Day(1))).collect();

    let modes: [(&str, Vec<Game>); 4] = [
        ("1 board", singles(false).collect()),
        ("1 board, hard", singles(true).collect()),
        ("2 boards", dealt(Boards::Two)),
        ("4 boards", dealt(Boards::Four)),
    ];
    for (name, games) in modes {
        let opening = Position::start(&games[0], list).choice(list);
        let played: Vec<_> = games.iter().map(|game| coach_game(game, list, opening)).collect();
        let tries = played.iter().map(|game| game.guesses().len());
        let mean = tries.clone().sum::<usize>() as f32 / played.len() as f32;
        let lost = played.iter().filter(|game| !game.is_won()).count();
        println!(
            "{name}: {} games, opens {:?}, mean {mean:.3}, worst {}, lost {lost}",
            played.len(),
            opening.unwrap(),
            tries.max().unwrap(),
        );
        assert!(name != "1 board" || (mean <= 3.40 && lost == 0));
    }
}
