//! A game as one line of text. `docs/storage.md` describes the format, which is frozen.

use super::day::Day;
use super::game::Game;
use super::letters::{LENGTH, Word};
use super::puzzle::{Boards, Origin, Puzzle};

/// The same puzzle has the same id on every device.
pub fn id(puzzle: &Puzzle) -> String {
    match puzzle.origin() {
        Origin::Random { serial } => format!("r{serial}"),
        Origin::Daily(day) => format!("d{}-{}", puzzle.boards().count(), day.0),
        Origin::Challenge => format!("c{}", Word::join(puzzle.answers())),
    }
}

pub fn encode(game: &Game) -> String {
    format!(
        "{} {} {} {} {}:{}",
        id(game.puzzle()),
        game.began().0,
        game.played_at(),
        game.hard_tries(),
        Word::join(game.puzzle().answers()),
        Word::join(game.guesses()),
    )
}

/// Replays the guesses through the rules, so only a game that could have been played comes back.
pub fn decode(line: &str) -> Option<Game> {
    let mut fields = line.splitn(5, ' ');
    let id = fields.next()?;
    let began = Day(fields.next()?.parse().ok()?);
    let played_at = fields.next()?.parse().ok()?;
    let hard_tries: usize = fields.next()?.parse().ok()?;
    let (answers, guesses) = fields.next()?.split_once(':')?;

    let puzzle = Puzzle::new(origin(id, answers)?, Word::split(answers.as_bytes())?)?;
    let mut game = Game::new(puzzle, began).with_hard_mode(hard_tries > 0);
    for guess in Word::split(guesses.as_bytes())? {
        game = leave_hard_mode_at(hard_tries, game);
        game.play(guess, played_at).ok()?;
    }
    Some(leave_hard_mode_at(hard_tries, game)).filter(|game| game.hard_tries() == hard_tries)
}

fn leave_hard_mode_at(hard_tries: usize, game: Game) -> Game {
    if game.guesses().len() == hard_tries { game.with_hard_mode(false) } else { game }
}

fn origin(id: &str, answers: &str) -> Option<Origin> {
    match id.split_at_checked(1)? {
        ("r", serial) => Some(Origin::Random { serial: serial.parse().ok()? }),
        ("c", words) => (words == answers).then_some(Origin::Challenge),
        ("d", rest) => {
            let (count, day) = rest.split_once('-')?;
            let (boards, day) = (Boards::from_count(count.parse().ok()?)?, Day(day.parse().ok()?));
            let fits = answers.len() == boards.count() * LENGTH;
            (fits && day >= Day::FIRST).then_some(Origin::Daily(day))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word::tests::{game, word};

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
        assert_eq!(decode(&encode(&eased)), Some(eased));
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
            "d1-0 25 1 0 termo:",
            "ccarta 25 1 0 termo:",
        ] {
            assert_eq!(decode(line), None, "{line}");
        }
    }

    #[test]
    fn a_mangled_line_is_refused_or_is_a_sound_game() {
        let mut rng = fastrand::Rng::with_seed(4);
        let mut sound = 0;
        for line in LINES.iter().cycle().take(10_000) {
            let mut text: Vec<char> = line.chars().collect();
            let at = rng.usize(..text.len());
            let patch = [rng.alphanumeric(), rng.char(..), ' ', '-', '9'][rng.usize(..5)];
            text.splice(at..at + rng.usize(..2), vec![patch; rng.usize(..12)]);
            if let Some(game) = decode(&String::from_iter(text)) {
                assert_eq!(decode(&encode(&game)), Some(game));
                sound += 1;
            }
        }
        assert!(sound > 100, "both outcomes were tried");
    }
}
