//! The rules of one game, on any number of boards.

use std::fmt;

use super::boards::Boards;
use super::clue::{Clue, broken_clues};
use super::letters::Word;
use super::marks::Row;
use super::puzzle::Puzzle;
use crate::calendar::Day;
use crate::score::{Score, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    Repeated,
    Ignores(Clue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Excellent,
    Good,
    Close,
    Lost,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Excellent => "Excelente",
            Self::Good => "Muito bom",
            Self::Close => "Foi por pouco",
            Self::Lost => "Você perdeu",
        })
    }
}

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
        let guesses = Vec::with_capacity(puzzle.boards().tries());
        Self {
            puzzle,
            guesses,
            hard_tries: 0,
            revealed: None,
            began,
            played_at: 0,
        }
    }

    /// The word list is not consulted, so that a saved game outlives any edit to it.
    pub fn play(&mut self, guess: Word, now: i64) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::Over);
        }
        if self.guesses.contains(&guess) {
            return Err(Illegal::Repeated);
        }
        // Comparing colours is much cheaper than naming clues, and every saved game comes this way.
        if self.guesses.len() < self.hard_tries {
            let rows = self.rows(0);
            if !rows.iter().all(|row| row.fits(guess)) {
                return Err(Illegal::Ignores(broken_clues(&rows, guess)[0]));
            }
        }
        self.guesses.push(guess);
        self.played_at = now;
        Ok(())
    }

    pub(super) fn reveal(&mut self, standing: Standing, now: i64) {
        if !self.is_over() {
            self.revealed = Some(standing);
            self.played_at = now;
        }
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

    pub fn began(&self) -> Day {
        self.began
    }

    pub fn played_at(&self) -> i64 {
        self.played_at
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
        // The last guess settles most cases, and each guess of each saved game comes this way.
        self.guesses
            .last()
            .is_some_and(|last| answers.contains(last))
            && answers.iter().all(|answer| self.guesses.contains(answer))
    }

    pub fn is_over(&self) -> bool {
        self.is_given_up() || self.guesses.len() == self.boards().tries() || self.is_won()
    }

    pub fn is_under_way(&self) -> bool {
        !self.guesses.is_empty() && !self.is_over()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.guesses.len() {
            _ if !self.is_won() => Outcome::Lost,
            tries if tries <= self.boards().count() + 1 => Outcome::Excellent,
            tries if tries < self.boards().tries() => Outcome::Good,
            _ => Outcome::Close,
        })
    }

    pub fn score(&self) -> Score {
        let standing = match self.is_won() {
            true => Standing::Won,
            false if self.is_over() => self.revealed.unwrap_or(Standing::Lost),
            false => Standing::Open,
        };
        let tries = self.guesses.len();
        let daily = self.puzzle.day();
        let limit = Some(self.boards().tries());
        let is_hard = self.is_hard();
        Score {
            standing,
            tries,
            limit,
            is_hard,
            daily,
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

    #[test]
    fn the_outcome_follows_the_number_of_tries() {
        use Outcome::*;
        let by_misses = [Excellent, Excellent, Good, Good, Good, Close, Lost];
        for answers in ["termo", "termo carta", "termo carta mamão sinal"] {
            for (misses, outcome) in by_misses.into_iter().enumerate() {
                let mut game = game(answers, &MISSES[..misses].join(" "));
                for answer in answers.split(' ') {
                    _ = game.play(word(answer), 0);
                }
                assert_eq!(
                    game.outcome(),
                    Some(outcome),
                    "{answers} after {misses} misses"
                );
                assert_eq!(game.play(word("zebra"), 0), Err(Illegal::Over));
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
                game.outcome(),
                Vec::from_iter(game.rows_by_board().iter().map(solved_at))
            ),
            (None, vec![Some(1), None])
        );
        assert!(game.is_under_way());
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
        assert_eq!(game.play(word("forca"), 0), Err(Illegal::Repeated));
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
            Err(Illegal::Ignores(Clue::AtLeast(_, 2)))
        ));

        let mut eased = hard.with_hard_mode(false).with_hard_mode(true);
        assert_eq!(eased.play(word("cargo"), 0), Ok(()));
        assert_eq!(eased.hard_tries(), 1);
    }
}
