//! A game as one line of text. `docs/storage.md` describes the format, which is frozen.

use super::boards::Boards;
use super::draft::Draft;
use super::game::Game;
use super::letters::Word;
use super::puzzle::{Origin, Puzzle};
use super::spelling::Spellings;
use crate::calendar::Day;
use crate::shelf::{Shelf, Unread, rest_of};

/// Finished games, by id.
pub const RESULTS: Shelf = Shelf {
    key: "palpite.word.results",
    check: |line| decode_result(line).map(drop),
    // The text breaks ties, so that two devices agree in whichever direction they merge.
    replaces: |new, old| {
        let merit = |line| (decode(line).ok().map(|game| game.score().merit()), line);
        merit(new) > merit(old)
    },
};

/// Games that were given up.
pub const GIVEN_UP: Shelf = Shelf { key: "palpite.word.losses", ..RESULTS };

/// Games under way and the latest finished ones, each after the name of its seat.
pub const OPEN: Shelf = Shelf {
    key: "palpite.word.open",
    check: |line| decode_open(line).map(drop),
    replaces: |new, old| match (decode_open(new), decode_open(old)) {
        (Ok(new), Ok(old)) if new.puzzle() == old.puzzle() => {
            new.score().progress() > old.score().progress()
                || new.guesses().starts_with(old.guesses())
        }
        _ => true,
    },
};

/// Half-typed words, each after the id of its puzzle.
pub const DRAFTS: Shelf =
    Shelf { key: "palpite.word.drafts", check: |_| Ok(()), replaces: |_, _| true };

/// A game's chosen spellings, after the id of its puzzle. They only ever grow.
pub const SPELLINGS: Shelf = Shelf {
    key: "palpite.word.spellings",
    check: |_| Ok(()),
    replaces: |new, old| (new.len(), new) > (old.len(), old),
};

/// How the ids of one daily mode start.
pub fn daily_prefix(boards: Boards) -> String {
    format!("d{}-", boards.count())
}

pub fn daily_id(boards: Boards, day: Day) -> String {
    format!("{}{}", daily_prefix(boards), day.0)
}

/// The same puzzle has the same id on every device.
pub fn id(puzzle: &Puzzle) -> String {
    match puzzle.origin() {
        Origin::Random { serial } => format!("r{serial}"),
        Origin::Daily(day) => daily_id(puzzle.boards(), day),
        Origin::Challenge => format!("c{}", Word::join(puzzle.answers())),
    }
}

/// Each number of boards has one random game at a time. Any other puzzle has a seat to itself.
pub fn seat(puzzle: &Puzzle) -> String {
    if puzzle.is_random() { random_seat(puzzle.boards()) } else { id(puzzle) }
}

pub fn random_seat(boards: Boards) -> String {
    format!("r{}", boards.count())
}

pub fn encode_draft(puzzle: &Puzzle, draft: &Draft) -> String {
    format!("{} {}", id(puzzle), draft.text())
}

pub fn decode_draft(line: &str) -> Result<Draft, Unread> {
    Some(Draft::from_text(rest_of(line)))
        .filter(|draft| draft.flaw().is_none())
        .ok_or(Unread::Later)
}

pub fn encode_spellings(puzzle: &Puzzle, spellings: &Spellings) -> String {
    format!("{} {}", id(puzzle), spellings.text())
}

pub fn decode_spellings(line: &str) -> Result<Spellings, Unread> {
    Ok(Spellings::from_text(rest_of(line)))
}

pub fn encode_open(game: &Game) -> String {
    format!("{} {}", seat(game.puzzle()), encode(game))
}

pub fn encode(game: &Game) -> String {
    format!(
        "{} {} {} {} {}:{}{}",
        id(game.puzzle()),
        game.began().0,
        game.played_at(),
        game.hard_tries(),
        Word::join(game.puzzle().answers()),
        game.moves(),
        if game.is_given_up() { " lost" } else { "" },
    )
}

/// Where a finished game belongs.
pub fn result_shelf(game: &Game) -> &'static Shelf {
    if game.is_given_up() { &GIVEN_UP } else { &RESULTS }
}

pub fn decode_result(line: &str) -> Result<Game, Unread> {
    Some(decode(line)?).filter(Game::is_over).ok_or(Unread::Damaged)
}

pub fn decode_open(line: &str) -> Result<Game, Unread> {
    decode(rest_of(line))
}

/// Any other field after the fifth is a later release's.
pub fn decode(line: &str) -> Result<Game, Unread> {
    let mut fields = line.split(' ');
    let id = fields.next().unwrap_or_default();
    let (origin, boards) = origin(id).ok_or_else(|| Unread::foreign(line))?;
    let fits_id = |game: &Game| match origin {
        Origin::Challenge => self::id(game.puzzle()) == id,
        _ => boards.is_none_or(|boards| boards == game.boards()),
    };
    replay(origin, fields).filter(fits_id).ok_or(Unread::Damaged)
}

/// Plays the guesses through the rules, so only a game that could have been played comes back.
fn replay<'a>(origin: Origin, mut fields: impl Iterator<Item = &'a str>) -> Option<Game> {
    let began = Day(fields.next()?.parse().ok()?);
    let played_at = fields.next()?.parse().ok()?;
    let hard_tries: usize = fields.next()?.parse().ok()?;
    let (answers, guesses) = fields.next()?.split_once(':')?;

    let puzzle = Puzzle::new(origin, Word::split(answers.as_bytes())?)?;
    let mut game = Game::new(puzzle, began).with_hard_mode(hard_tries > 0);
    for guess in Word::split(guesses.as_bytes())? {
        game = leave_hard_mode_at(hard_tries, game);
        game.play(guess, played_at).ok()?;
    }
    game = leave_hard_mode_at(hard_tries, game);
    if fields.next() == Some("lost") {
        game = game.given_up(played_at);
    }
    Some(game).filter(|game| game.hard_tries() == hard_tries)
}

fn leave_hard_mode_at(hard_tries: usize, game: Game) -> Game {
    if game.guesses().len() == hard_tries { game.with_hard_mode(false) } else { game }
}

/// A daily's id names its boards too.
fn origin(id: &str) -> Option<(Origin, Option<Boards>)> {
    match id.split_at_checked(1)? {
        ("r", serial) => Some((Origin::Random { serial: serial.parse().ok()? }, None)),
        ("c", words) => Boards::from_count(Word::split(words.as_bytes())?.len())
            .map(|_| (Origin::Challenge, None)),
        ("d", rest) => {
            let (count, day) = rest.split_once('-')?;
            let (boards, day) = (Boards::from_count(count.parse().ok()?)?, Day(day.parse().ok()?));
            (day >= Day::FIRST).then_some((Origin::Daily(day), Some(boards)))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{mangled, seeded};
    use crate::testing::{game, word};

    const LINES: [&str; 5] = [
        "r42 25 0 0 termo:",
        "r281474976710655 -3 1795800000 0 termocarta:portatermo",
        "d1-25 25 1798200000 6 carro:corarcarro",
        "d4-2 25 1798200000 0 termocartamamaosinal:sinal",
        "ccarro 25 1798200000 1 carro:corarcargo",
    ];

    #[test]
    fn lines_survive_a_round_trip() {
        for line in LINES {
            assert_eq!(encode(&decode(line).expect(line)), line);
        }
        let mut eased = game("carro", "").with_hard_mode(true);
        eased.play(word("corar"), 7).unwrap();
        let eased = eased.with_hard_mode(false);
        assert_eq!(decode(&encode(&eased)), Ok(eased));
    }

    #[test]
    fn games_that_break_the_rules_are_refused() {
        for line in [
            "r1 25 1 0 termo:termocarta",
            "r1 25 1 0 termo:cartacarta",
            "r1 25 1 6 carro:corarcargo",
            "r1 25 1 7 carro:corar",
            "r1 25 1 0 termotermo:",
            "r1 25 1 0 termo:cart",
            "d2-1 25 1 0 termo:",
            "ccarta 25 1 0 termo:",
        ] {
            assert_eq!(decode(line), Err(Unread::Damaged), "{line}");
        }
    }

    #[test]
    fn an_unknown_kind_or_field_is_no_damage() {
        for id in ["t1-25", "d8-25", "ccartas", "rx"] {
            assert_eq!(decode(&format!("{id} 25 1798200000 0 carta:carta")), Err(Unread::Later));
        }
        assert_eq!(decode(&format!("{} 45s", LINES[2])), decode(LINES[2]));
    }

    #[test]
    fn a_merge_keeps_the_game_played_on_its_day_and_the_longer_open_one() {
        let lost = "d1-5 5 1796460000 0 termo:aulasreajoatirevoceskiwisbeges";
        let won_later = "d1-5 9 1796800000 0 termo:termo";
        assert!((RESULTS.replaces)(lost, won_later) && !(RESULTS.replaces)(won_later, lost));

        let open = |guesses| format!("d1-5 d1-5 5 1796460000 0 termo:{guesses}");
        let [short, long] = ["aulas", "reajoatire"].map(open);
        assert!((OPEN.replaces)(&long, &short) && !(OPEN.replaces)(&short, &long));
        assert!((OPEN.replaces)("r1 r2 5 0 0 carta:", "r1 r1 5 9 0 termo:aulas"));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_mangled_line_is_refused_or_keeps_its_meaning(line in mangled(&LINES)) {
            if let Ok(game) = decode(&line) {
                prop_assert_eq!(decode(&encode(&game)), Ok(game));
            }
        }
    }

    #[test]
    fn a_game_given_up_is_a_loss_on_a_shelf_of_its_own() {
        for guesses in ["", "aulas"] {
            let game = crate::testing::game("termo", guesses).given_up(7);
            assert_eq!(game.outcome(), Some(crate::word::game::Outcome::Lost));
            assert_eq!(result_shelf(&game).key, "palpite.word.losses");
            assert_eq!(decode_result(&encode(&game)), Ok(game));
        }
    }
}
