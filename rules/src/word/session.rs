//! Deciding what ENVIAR does.

use super::clue::rules_out;
use super::{Draft, Game, Letter, Lexicon, Refusal, Word};

/// A game, and what decides a move in it.
pub struct Session<'a> {
    pub game: Game,
    pub lexicon: &'a Lexicon,
    /// The setting, which a game takes up with its first guess.
    pub prefers_hard: bool,
}

impl Session<'_> {
    /// The game with `draft` played.
    ///
    /// ```
    /// # use rules::Day;
    /// # use rules::word::{Draft, Game, Lexicon, Puzzle, Refusal, Session};
    /// # let lexicon = &Lexicon::parse(&vec!["carta\n".repeat(1440); 3].join("\n")).unwrap();
    /// let game = Game::new(Puzzle::from_code("Y2FydGE", None).unwrap(), Day(1));
    /// let session = Session { game, lexicon, prefers_hard: false };
    /// assert_eq!(session.submit(&Draft::from_text("abcde"), 0), Err(Refusal::Unknown));
    /// assert!(session.submit(&Draft::from_text("carta"), 0).unwrap().is_won());
    /// ```
    pub fn submit(&self, draft: &Draft, now: i64) -> Result<Game, Refusal> {
        let guess = draft.to_guess()?;
        if !self.knows(guess) {
            return Err(Refusal::Unknown);
        }
        let mut game = self.game.clone().with_hard_mode(self.is_hard());
        game.play(guess, now)?;
        Ok(game)
    }

    /// Before the first guess the setting decides. After it, the game does.
    pub fn is_hard(&self) -> bool {
        match self.game.guesses() {
            [] => self.prefers_hard && self.game.clone().with_hard_mode(true).is_hard(),
            _ => self.game.is_hard(),
        }
    }

    /// A saved game's answer may have left the list since.
    pub fn knows(&self, word: Word) -> bool {
        self.lexicon.accepts(word) || self.game.puzzle().answers().contains(&word)
    }

    /// Whether the draft's letter at `position` goes against what `board` has shown.
    pub fn contradicts(&self, board: usize, draft: &Draft, position: usize) -> bool {
        let letter = draft.tile(position).and_then(Letter::fold);
        letter.is_some_and(|letter| rules_out(&self.game.rows(board), letter, position))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, lexicon};

    fn session(answers: &str, guesses: &str, prefers_hard: bool) -> Session<'static> {
        Session {
            game: game(answers, guesses),
            lexicon: lexicon(),
            prefers_hard,
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let game = session("carro", "", true)
            .submit(&Draft::from_text("corar"), 0)
            .unwrap();
        let session = Session {
            game,
            lexicon: lexicon(),
            prefers_hard: false,
        };
        for (typed, message) in [
            ("car", "A palavra tem 5 letras"),
            ("carros", "O texto tem mais de 5 letras"),
            ("c4rro", "Use apenas letras"),
            ("abcde", "Palavra não encontrada"),
            ("CORÁR", "Você já tentou essa palavra"),
            ("cargo", "Modo difícil: a palavra precisa ter dois R"),
        ] {
            assert_eq!(
                session
                    .submit(&Draft::from_text(typed), 0)
                    .unwrap_err()
                    .to_string(),
                message
            );
        }
    }

    #[test]
    fn an_answer_that_left_the_list_can_still_be_played() {
        assert!(
            session("abcde", "", false)
                .submit(&Draft::from_text("abcde"), 0)
                .unwrap()
                .is_won()
        );
    }

    #[test]
    fn the_setting_counts_only_on_one_untouched_board() {
        let sessions = [
            ("carro", "", true),
            ("carro", "", false),
            ("carro", "corar", true),
            ("carro termo", "", true),
        ];
        let is_hard = sessions
            .map(|(answers, guesses, prefers)| session(answers, guesses, prefers).is_hard());
        assert_eq!(is_hard, [true, false, false, false]);
    }

    #[test]
    fn each_board_marks_the_letters_that_it_has_ruled_out() {
        let session = session("termo carta", "torta", false);
        let draft = Draft::from_text("t  a");
        let marked = |board| [0, 1, 3].map(|position| session.contradicts(board, &draft, position));
        assert_eq!(
            [marked(0), marked(1)],
            [[false, false, true], [true, false, true]]
        );
    }
}
