//! The rules of one game, on any number of boards.

use super::clue::broken_clues;
use super::{Boards, Puzzle, Refusal, Row, Word};
use crate::{Day, Score, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    guesses: Vec<Word>,
    /// Hard mode binds this many tries: none, all, or those played before it was turned off.
    hard_tries: usize,
    /// How it ended, if the answer was seen before the guesses ended it.
    revealed: Option<Standing>,
    began: Day,
    /// When the latest guess was played, in Unix seconds.
    played_at: i64,
}

impl Game {
    pub fn new(puzzle: Puzzle, began: Day) -> Self {
        Self {
            puzzle,
            guesses: Vec::new(),
            hard_tries: 0,
            revealed: None,
            began,
            played_at: 0,
        }
    }

    /// The word list is not consulted, so that a saved game outlives any edit to it.
    pub fn play(&mut self, guess: Word, now: i64) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if self.guesses.contains(&guess) {
            return Err(Refusal::Repeated);
        }
        // Every saved game is replayed through here, so compare colours first: naming clues is much
        // slower.
        if self.guesses.len() < self.hard_tries {
            let rows = self.rows(0);
            if !rows.iter().all(|row| row.fits(guess)) {
                return Err(Refusal::Ignores(broken_clues(&rows, guess)[0]));
            }
        }
        self.guesses.push(guess);
        self.played_at = now;
        Ok(())
    }

    pub(super) fn with_answers_seen(mut self, standing: Standing, now: i64) -> Self {
        if !self.is_over() {
            self.revealed = Some(standing);
            self.played_at = now;
        }
        self
    }

    pub fn is_given_up(&self) -> bool {
        self.revealed.is_some()
    }

    /// Hard mode starts only before the first guess, on one board. It can be left at any time.
    pub fn with_hard_mode(mut self, on: bool) -> Self {
        if on && self.guesses.is_empty() && self.boards() == Boards::One {
            self.hard_tries = self.boards().tries();
        } else if !on && self.is_hard() && !self.is_over() {
            self.hard_tries = self.guesses.len();
        }
        self
    }

    pub fn is_hard(&self) -> bool {
        self.hard_tries == self.boards().tries()
    }

    pub fn hard_tries(&self) -> usize {
        self.hard_tries
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn boards(&self) -> Boards {
        self.puzzle.boards()
    }

    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// A board takes no more guesses once it is solved.
    pub fn rows(&self, board: usize) -> Vec<Row> {
        let answer = self.puzzle.answers()[board];
        let solved_at = self.guesses.iter().position(|&guess| guess == answer);
        let taken = solved_at.map_or(self.guesses.len(), |index| index + 1);
        self.guesses[..taken]
            .iter()
            .map(|&guess| Row::new(guess, answer))
            .collect()
    }

    pub fn rows_by_board(&self) -> Vec<Vec<Row>> {
        (0..self.boards().count())
            .map(|board| self.rows(board))
            .collect()
    }

    pub fn is_won(&self) -> bool {
        let answers = self.puzzle.answers();
        // This runs for each guess of each saved game, so the cheap test of the last guess comes
        // first.
        self.guesses
            .last()
            .is_some_and(|last| answers.contains(last))
            && answers.iter().all(|answer| self.guesses.contains(answer))
    }

    pub fn is_over(&self) -> bool {
        self.is_given_up() || self.guesses.len() == self.boards().tries() || self.is_won()
    }

    /// The heading of its result.
    pub fn verdict(&self) -> Option<&'static str> {
        self.is_over().then(|| match self.guesses.len() {
            _ if !self.is_won() => "Você perdeu",
            tries if tries <= self.boards().count() + 1 => "Excelente",
            tries if tries < self.boards().tries() => "Muito bom",
            _ => "Foi por pouco",
        })
    }

    pub fn score(&self) -> Score {
        Score {
            standing: match self.is_won() {
                true => Standing::Won,
                false if self.is_over() => self.revealed.unwrap_or(Standing::Lost),
                false => Standing::Open,
            },
            tries: self.guesses.len(),
            limit: Some(self.boards().tries()),
            is_hard: self.is_hard(),
            daily: self.puzzle.day(),
            began: self.began,
            played_at: self.played_at,
        }
    }

    /// The same game, as one of a `puzzle` with the same answers.
    pub(super) fn moved_to(self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saved_game::SavedGame;
    use crate::testing::{MISSES, game, word};
    use crate::word::clue::Clue;

    #[test]
    fn the_outcome_follows_the_number_of_tries() {
        let [best, good] = ["Excelente", "Muito bom"];
        let by_misses = [best, best, good, good, good, "Foi por pouco", "Você perdeu"];
        for answers in ["termo", "termo carta", "termo carta mamão sinal"] {
            for (misses, outcome) in by_misses.into_iter().enumerate() {
                let mut game = game(answers, &MISSES[..misses].join(" "));
                for answer in answers.split(' ') {
                    _ = game.play(word(answer), 0);
                }
                assert_eq!(
                    game.verdict(),
                    Some(outcome),
                    "{answers} after {misses} misses"
                );
                assert_eq!(game.play(word("zebra"), 0), Err(Refusal::Over));
            }
        }
    }

    #[test]
    fn a_solved_board_takes_no_more_guesses() {
        let game = game("termo carta", "termo porta");
        assert_eq!([game.rows(0).len(), game.rows(1).len()], [1, 2]);
        let solved_at = |rows: &Vec<Row>| Some(rows.iter().position(|row| row.is_solved())? + 1);
        assert_eq!(
            (
                game.verdict(),
                Vec::from_iter(game.rows_by_board().iter().map(solved_at))
            ),
            (None, vec![Some(1), None])
        );
        assert!(game.score().is_under_way());
    }

    #[test]
    fn a_rival_has_finished_by_the_rules_or_given_up() {
        let own = game("termo", "porta");
        assert_eq!(
            own.as_played("cartatermo", false).unwrap().moves(),
            "cartatermo"
        );
        for moves in ["", "carta"] {
            assert_eq!(
                own.as_played(moves, false).unwrap().score().standing,
                Standing::GaveUp
            );
        }
        for moves in ["cartacartatermo", "termocarta", "term"] {
            assert_eq!(own.as_played(moves, false), None, "{moves}");
        }
    }

    #[test]
    fn a_repeated_word_costs_no_try() {
        let mut game = game("termo", "força");
        assert_eq!(game.play(word("forca"), 0), Err(Refusal::Repeated));
        assert_eq!(game.guesses().len(), 1);
    }

    #[test]
    fn hard_mode_starts_first_or_never_and_stops_at_any_time() {
        assert!(!game("carro", "corar").with_hard_mode(true).is_hard());
        assert!(!game("carro termo", "").with_hard_mode(true).is_hard());

        let mut hard = game("carro", "").with_hard_mode(true);
        hard.play(word("corar"), 0).unwrap();
        assert!(matches!(
            hard.play(word("cargo"), 0),
            Err(Refusal::Ignores(Clue::AtLeast(_, 2)))
        ));

        let mut eased = hard.with_hard_mode(false).with_hard_mode(true);
        assert_eq!(eased.play(word("cargo"), 0), Ok(()));
        assert_eq!(eased.hard_tries(), 1);
    }
}
