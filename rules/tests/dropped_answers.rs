//! A word that left the answer list is never drawn again, but the games that hold it still open.

use std::sync::LazyLock;

use futures::executor::block_on;
use rules::Day;
use rules::SavedGame;
use rules::links::{GameRoute, Route, Target};
use rules::word::coach::{self, review};
use rules::word::{Boards, Draft, Game, Lexicon, Puzzle, Session, Speller, Word, meaning};

const ACCEPTED: &str = include_str!("../../data/accepted.txt");
const ANSWERS: &str = include_str!("../../data/answers.txt");
const DAILY: &str = include_str!("../../data/daily.txt");
const MEANINGS: &str = include_str!("../../data/meanings.txt");

static LEXICON: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::parse(&[ACCEPTED, ANSWERS, DAILY].join("\n")).unwrap());

fn word(text: &str) -> Word {
    Word::from_chars(text.chars()).expect(text)
}

/// The game after these guesses, which must all be accepted.
fn played(game: Game, guesses: &str) -> Game {
    guesses.split(' ').fold(game, |game, guess| {
        let session = Session {
            game,
            lexicon: &LEXICON,
            prefers_hard: false,
        };
        session.submit(&Draft::from_text(guess), 0).expect(guess)
    })
}

#[track_caller]
fn assert_won_and_explained(game: &Game, dropped: &str, part_of_meaning: &str) {
    let speller = Speller {
        lexicon: &LEXICON,
        chosen: Default::default(),
    };
    assert!(game.is_won());
    assert_eq!(speller.in_capitals(word(dropped)), dropped);
    assert!(
        meaning(MEANINGS, word(dropped), &speller)
            .unwrap()
            .contains(part_of_meaning)
    );

    let review = block_on(review(game, &LEXICON, async || ()));
    assert_eq!(review.steps.len(), game.guesses().len());
    assert!(review.coach_game.is_won());
    let said = coach::coach_game(&review, &speller).join(" ");
    assert!(
        said.contains(&format!("{dropped} não está nessa lista")),
        "{said}"
    );
}

#[test]
fn hurtful_obscure_and_bound_words_are_guesses_but_no_answers() {
    let dropped = "tumor óbito rapto débil senil obeso pardo tosta xerez seara talha cabal invés \
        redor treva tumba velar letal otite magro tenro quepe xaxim linfa ureia fatal algoz peste \
        verme calvo pança besta sonso ardil moção paiol";
    for word in dropped.split(' ').map(word) {
        assert!(
            LEXICON.accepts(word) && !LEXICON.answers().contains(&word),
            "{word:?}"
        );
    }
}

#[test]
fn every_word_that_was_ever_dealt_keeps_its_spelling() {
    let speller = Speller {
        lexicon: &LEXICON,
        chosen: Default::default(),
    };
    for spelling in DAILY.lines() {
        assert_eq!(speller.in_capitals(word(spelling)), spelling.to_uppercase());
    }
}

#[test]
fn a_saved_game_goes_on() {
    let saved = Game::decode_open("r1 r42 25 1798200000 0 obito:sinal").unwrap();
    let finished = Game::encode(&played(saved, "obito"));
    assert_won_and_explained(&Game::decode_result(&finished).unwrap(), "ÓBITO", "Morte");
}

#[test]
fn a_challenge_link_opens() {
    let Target::Words(puzzle, _) = GameRoute::of(Route::parse("#/palavra/desafio/Z2FsZXM")).target
    else {
        panic!("not a challenge");
    };
    let game = played(Game::new(puzzle, Day(50)), "sinal gales");
    assert_won_and_explained(&game, "GALÊS", "País de Gales");
}

#[test]
fn a_past_daily_opens() {
    let game = Game::new(Puzzle::daily(&LEXICON, Boards::Four, Day(29)), Day(50));
    assert_won_and_explained(&played(game, "vespa duque nobre beico"), "BEIÇO", "Lábio");
}

#[test]
fn a_later_daily_changes_only_its_dropped_words() {
    let puzzle = Puzzle::daily(&LEXICON, Boards::Four, Day(44));
    assert_eq!(
        puzzle.answers(),
        ["boato", "meião", "irado", "roubo"].map(word)
    );
}

#[test]
fn a_word_dropped_within_a_week_of_its_turn_keeps_it() {
    let puzzle = Puzzle::daily(&LEXICON, Boards::Two, Day(39));
    assert_eq!(puzzle.answers(), ["áureo", "lótus"].map(word));
    assert!(!LEXICON.answers().contains(&word("áureo")));
}

#[test]
fn a_word_that_only_random_games_drew_keeps_its_meaning() {
    let speller = Speller {
        lexicon: &LEXICON,
        chosen: Default::default(),
    };
    for dropped in ["quepe", "tenro", "xaxim"].map(word) {
        assert!(!LEXICON.daily_pool().contains(&dropped), "{dropped:?}");
        assert!(
            meaning(MEANINGS, dropped, &speller).is_some(),
            "{dropped:?}"
        );
    }
}
