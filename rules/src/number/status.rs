//! The text above the display.

use itertools::Itertools;

use super::wording::{agreeing, message};
use super::{FetchError, Guess, GuessOutcome, Hint, Range, Round};
use crate::Standing;
use crate::text::RESUMED;

const LOST: &str = "Você perdeu";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Loading,
    Failed,
    Playing,
    Won,
    Lost,
}

impl Phase {
    fn of(round: &Round) -> Self {
        match round.score().standing {
            Standing::Open => Self::Playing,
            Standing::Won => Self::Won,
            _ => Self::Lost,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    pub text: String,
    /// A quieter line below the text.
    pub detail: String,
    /// Text for screen readers. It includes the number of guesses sent, because a screen reader
    /// does not announce text that has not changed.
    pub spoken: String,
    pub hint: Option<Hint>,
    /// What a puzzle's display shows.
    pub displayed: u16,
    /// The latest guess in range, which may be a repeated one.
    pub latest_try: Option<u16>,
    /// How many guesses were sent. Refused and repeated ones count, so the view can react to each.
    pub sent: usize,
    /// How many guesses in a row got this text.
    repeats: usize,
    /// Guesses that were sent before the secret came.
    waiting: Vec<Guess>,
}

impl Status {
    pub fn failed(error: FetchError) -> Self {
        Self {
            phase: Phase::Failed,
            text: "Erro".into(),
            detail: error.cause().into(),
            spoken: format!("Código {}.", error.code()),
            displayed: error.code(),
            ..Self::default()
        }
    }

    /// Rebuilds the status of a saved round from its tries.
    pub fn of(round: &Round) -> Self {
        let mut status = Self {
            phase: Phase::of(round),
            ..Self::default()
        };
        for (number, hint) in round.hints() {
            status.answer(round, Guess::Number(number), GuessOutcome::Hint(hint));
        }
        if round.is_lost() {
            status.text = LOST.into();
            status.displayed = round.displayed();
        }
        if round.source().is_some() && round.score().is_under_way() {
            status.detail = RESUMED.into();
        }
        status
    }

    /// Whether the round has ended, or its request failed.
    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Loading | Phase::Playing)
    }

    /// Tells what came of a guess, which `round` has played already.
    pub fn answer(&mut self, round: &Round, guess: Guess, outcome: GuessOutcome) {
        let text = if round.is_lost() {
            LOST.into()
        } else {
            message(outcome, round.range())
        };
        self.repeats = if text == self.text {
            self.repeats + 1
        } else {
            1
        };
        self.phase = Phase::of(round);
        self.text = text;
        self.hint = outcome.hint().filter(|_| !round.is_over());
        self.sent += 1;
        self.latest_try = outcome.hint().and(guess.number()).or(self.latest_try);
        self.displayed = match guess.number() {
            _ if round.is_lost() => round.displayed(),
            number => number.unwrap_or(self.displayed),
        };

        let number = guess.number().unwrap_or_default();
        self.detail = match outcome {
            _ if round.is_over() || !round.rules().has_true_hints() => String::new(),
            GuessOutcome::Again(_) => format!("Você já tentou {number}"),
            _ if self.repeats > 1 => format!("Pela {}ª vez seguida", self.repeats),
            _ => String::new(),
        };
        self.spoken = match outcome.hint() {
            Some(_) => format!("Envio {}: {number}.{}", self.sent, agreeing(round, number)),
            None => format!("Envio {}.", self.sent),
        };
    }

    /// The request has kept the player waiting.
    pub fn note_delay(&mut self) {
        self.text = "Sorteando…".into();
    }

    /// Holds a guess until the secret comes.
    pub fn hold(&mut self, guess: Guess) {
        if guess == Guess::NotWhole {
            self.text = message(GuessOutcome::NotWhole, Range::CLASSIC);
            return;
        }
        self.waiting.push(guess);
        let numbers = self
            .waiting
            .iter()
            .filter_map(|guess| guess.number())
            .join(", ");
        if !numbers.is_empty() {
            self.detail = format!("Aguardando o sorteio: {numbers}");
        }
    }

    /// The secret has come. Gives the guesses that were held for it.
    pub fn start_playing(&mut self) -> Vec<Guess> {
        if self.phase != Phase::Loading {
            return Vec::new();
        }
        let loading = std::mem::take(self);
        self.phase = Phase::Playing;
        loading.waiting
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    #[test]
    fn it_goes_on_from_a_saved_round_through_guesses_of_every_kind() {
        let mut round = round(40, None, &[20, 200, 100]);
        let mut status = Status::of(&round);
        assert_eq!(
            (status.hint, &*status.detail),
            (Some(Hint::Lower), "Pela 2ª vez seguida")
        );

        for (typed, text, detail, spoken) in [
            ("200", "É menor", "Você já tentou 200", "Envio 4: 200."),
            ("1000", "Máximo 300!", "", "Envio 5."),
            ("40", "Você acertou!!!", "", "Envio 6: 40."),
        ] {
            let guess = Guess::parse(typed);
            let outcome = round.play(guess, 0).unwrap();
            status.answer(&round, guess, outcome);
            assert_eq!(
                [&status.text, &status.detail, &status.spoken],
                [text, detail, spoken]
            );
        }
        assert!(status.is_over());
    }

    #[test]
    fn it_holds_numbers_and_gives_them_back_once() {
        let mut status = Status::default();
        ["15", "abc", "20"]
            .map(Guess::parse)
            .into_iter()
            .for_each(|guess| status.hold(guess));
        assert_eq!(status.detail, "Aguardando o sorteio: 15, 20");
        assert_eq!(
            status.start_playing(),
            [Guess::Number(15), Guess::Number(20)]
        );
        assert_eq!((status.start_playing(), &*status.detail), (vec![], ""));
    }
}
