//! A game as one line of text. `docs/storage.md` describes the format, which is frozen.

use super::{Boards, Game, Puzzle, PuzzleOrigin, Salt, Word};
use crate::collection::{Collection, LineError};
use crate::saved_game::{is_better_result, takes_slot};
use crate::{Day, SavedGame, Score, Standing};

/// Finished games, by id.
pub const RESULTS: Collection = Collection {
    key: "palpite.word.results",
    check: |line| Game::decode_result(line).map(drop),
    replaces: is_better_result::<Game>,
};

/// Games whose answer was seen: those given up, and those that the player picked for a friend.
pub const GIVEN_UP: Collection = Collection {
    key: "palpite.word.losses",
    ..RESULTS
};

/// Games under way and the latest finished ones, each after the name of its slot.
pub const OPEN: Collection = Collection {
    key: "palpite.word.open",
    check: |line| Game::decode_open(line).map(drop),
    replaces: takes_slot::<Game>,
};

/// Half-typed words, each after the id of its puzzle.
pub const DRAFTS: Collection = Collection::of_notes("palpite.word.drafts");

/// A game's chosen spellings, after the id of its puzzle. They only ever grow.
pub const SPELLINGS: Collection = Collection {
    key: "palpite.word.spellings",
    check: |_| Ok(()),
    replaces: |new, old| (new.len(), new) > (old.len(), old),
};

pub fn daily_id(boards: Boards, day: Day) -> String {
    format!("d{}-{}", boards.count(), day.0)
}

/// Each number of boards has one random game at a time.
pub fn free_slot(boards: Boards) -> String {
    format!("r{}", boards.count())
}

impl SavedGame for Game {
    const OPEN: &'static Collection = &OPEN;
    const RESULTS: [&'static Collection; 2] = [&RESULTS, &GIVEN_UP];

    fn id(&self) -> String {
        match self.puzzle().origin() {
            PuzzleOrigin::Random { serial } => format!("r{serial}"),
            PuzzleOrigin::Daily(day) => daily_id(self.boards(), day),
            PuzzleOrigin::Challenge { salt } => {
                let salt = salt.map(|salt| format!("-{salt}")).unwrap_or_default();
                format!("c{}{salt}", Word::join(self.puzzle().answers()))
            }
        }
    }

    fn slot(&self) -> String {
        match self.puzzle().origin() {
            PuzzleOrigin::Random { .. } => free_slot(self.boards()),
            _ => self.id(),
        }
    }

    fn result_collection(&self) -> &'static Collection {
        if self.is_given_up() {
            &GIVEN_UP
        } else {
            &RESULTS
        }
    }

    fn encode(&self) -> String {
        let score = self.score();
        format!(
            "{} {} {} {} {}:{}{}",
            self.id(),
            score.began.0,
            score.played_at,
            self.hard_tries(),
            Word::join(self.puzzle().answers()),
            self.moves(),
            match score.standing {
                Standing::GaveUp => " lost",
                Standing::Picked => " lost made",
                _ => "",
            },
        )
    }

    /// Any other field after the fifth is a later release's.
    fn decode(line: &str) -> Result<Self, LineError> {
        let mut fields = line.split(' ');
        let id = fields.next().unwrap_or_default();
        let origin = origin(id).ok_or_else(|| LineError::foreign(line))?;
        replay(origin, fields)
            .filter(|game| game.id() == id)
            .ok_or(LineError::Damaged)
    }

    fn score(&self) -> Score {
        Game::score(self)
    }

    fn moves(&self) -> String {
        Word::join(self.guesses())
    }

    fn untouched(&self) -> Self {
        Self::new(self.puzzle().clone(), self.score().began)
    }

    fn revealed(self, standing: Standing, now: i64) -> Self {
        self.with_answers_seen(standing, now)
    }

    fn as_played(&self, moves: &str, is_hard: bool) -> Option<Self> {
        let mut game = self.untouched().with_hard_mode(is_hard);
        for guess in Word::split(moves)? {
            game.play(guess, 0).ok()?;
        }
        Some(game.revealed(Standing::GaveUp, 0))
    }

    fn as_challenge(&self, challenge: &Self) -> Option<Self> {
        let puzzle = challenge.puzzle();
        // An earlier release sent no salt.
        let has_its_salt = [self.puzzle().salt(), None].contains(&puzzle.salt());
        let is_same = self.is_free() && self.puzzle().answers() == puzzle.answers() && has_its_salt;
        is_same.then(|| self.clone().moved_to(puzzle.clone()))
    }
}

fn replay<'a>(origin: PuzzleOrigin, mut fields: impl Iterator<Item = &'a str>) -> Option<Game> {
    let began = Day(fields.next()?.parse().ok()?);
    let played_at = fields.next()?.parse().ok()?;
    let hard_tries: usize = fields.next()?.parse().ok()?;
    let (answers, guesses) = fields.next()?.split_once(':')?;

    let puzzle = Puzzle::new(origin, Word::split(answers)?)?;
    let mut game = Game::new(puzzle, began).with_hard_mode(hard_tries > 0);
    for guess in Word::split(guesses)? {
        game.play(guess, played_at).ok()?;
        if game.guesses().len() == hard_tries {
            game = game.with_hard_mode(false);
        }
    }
    game = match (fields.next(), fields.next()) {
        (Some("lost"), Some("made")) => game.revealed(Standing::Picked, played_at),
        (Some("lost"), _) => game.revealed(Standing::GaveUp, played_at),
        _ => game,
    };
    Some(game).filter(|game| game.hard_tries() == hard_tries)
}

fn origin(id: &str) -> Option<PuzzleOrigin> {
    match id.split_at_checked(1)? {
        ("r", serial) => Some(PuzzleOrigin::Random {
            serial: serial.parse().ok()?,
        }),
        ("c", rest) => {
            let (words, salt) = match rest.split_once('-') {
                Some((words, salt)) => (words, Some(Salt::parse(salt)?)),
                None => (rest, None),
            };
            Boards::from_count(Word::split(words)?.len()).map(|_| PuzzleOrigin::Challenge { salt })
        }
        ("d", rest) => {
            let (count, day) = rest.split_once('-')?;
            Boards::from_count(count.parse().ok()?)?;
            Day::parse(day).map(PuzzleOrigin::Daily)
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
            assert_eq!(Game::encode(&Game::decode(line).expect(line)), line);
        }
        let mut eased = game("carro", "").with_hard_mode(true);
        eased.play(word("corar"), 7).unwrap();
        let eased = eased.with_hard_mode(false);
        assert_eq!(Game::decode(&Game::encode(&eased)), Ok(eased));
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
            assert_eq!(Game::decode(line), Err(LineError::Damaged), "{line}");
        }
    }

    #[test]
    fn an_unknown_kind_or_field_is_no_damage() {
        for id in ["t1-25", "d8-25", "ccartas", "rx"] {
            assert_eq!(
                Game::decode(&format!("{id} 25 1798200000 0 carta:carta")),
                Err(LineError::Later)
            );
        }
        assert_eq!(
            Game::decode(&format!("{} 45s", LINES[2])),
            Game::decode(LINES[2])
        );
    }

    #[test]
    fn a_merge_keeps_the_game_played_on_its_day_and_the_longer_open_one() {
        let lost = "d1-5 5 1796460000 0 termo:aulasreajoatirevoceskiwisbeges";
        let won_later = "d1-5 9 1796800000 0 termo:termo";
        assert!((RESULTS.replaces)(lost, won_later) && !(RESULTS.replaces)(won_later, lost));

        let open = |guesses| format!("d1-5 d1-5 5 1796460000 0 termo:{guesses}");
        let [short, long] = ["aulas", "reajoatire"].map(open);
        assert!((OPEN.replaces)(&long, &short) && !(OPEN.replaces)(&short, &long));
        assert!((OPEN.replaces)(
            "r1 r2 5 0 0 carta:",
            "r1 r1 5 9 0 termo:aulas"
        ));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_mangled_line_is_refused_or_keeps_its_meaning(line in mangled(&LINES)) {
            if let Ok(game) = Game::decode(&line) {
                prop_assert_eq!(Game::decode(&Game::encode(&game)), Ok(game));
            }
        }
    }

    #[test]
    fn a_game_given_up_is_a_loss_on_a_collection_of_its_own() {
        for guesses in ["", "aulas"] {
            let game =
                crate::testing::game("termo", guesses).revealed(crate::score::Standing::GaveUp, 7);
            assert_eq!(game.verdict(), Some("Você perdeu"));
            assert_eq!(Game::result_collection(&game).key, "palpite.word.losses");
            assert_eq!(Game::decode_result(&Game::encode(&game)), Ok(game));
        }
    }
}
