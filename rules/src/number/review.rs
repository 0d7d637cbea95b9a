//! A finished round, try by try, beside what good play would have done.

use super::narrowing::{Left, lies_needed};
use super::note;
use super::round::Round;
use super::secret::Hint;
use super::strategy::{self, LIAR_MEAN};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedTry {
    pub guess: u16,
    pub hint: Hint,
    pub left: Left,
    pub is_lie: bool,
    /// Never in Mentiroso, where such a guess may test a hint.
    pub was_ruled_out: bool,
}

pub fn steps(round: &Round) -> Vec<ReviewedTry> {
    let hints = round.hints();
    let step = |(index, &(guess, hint))| {
        let left = Left::after(round.rules(), round.range(), &hints[..=index]);
        let was_ruled_out = round.rules().has_true_hints()
            && lies_needed(round.rules(), guess, &hints[..index]).is_none();
        ReviewedTry {
            guess,
            hint,
            left,
            is_lie: round.lie_told() == Some(index),
            was_ruled_out,
        }
    };
    hints.iter().enumerate().map(step).collect()
}

/// How the round compares with the strategy's.
pub fn review_summary(round: &Round) -> String {
    let own = round.tries().len();
    let tries = strategy::good_play(round).tries().len();
    let worst = round.rules().worst_case(round.range());
    let comparison = match round.rules().has_true_hints() {
        false => format!(
            "Uma boa estratégia acertaria em {tries}. Ela leva {LIAR_MEAN} em média, e nunca mais de {worst}."
        ),
        true => format!(
            "Chutando sempre o meio do que resta, você acertaria em {tries}. Desse jeito, nenhum número de {} leva mais de {worst}.",
            round.range()
        ),
    };
    let luck = if own < tries {
        ", com uma ajuda da sorte"
    } else {
        ""
    };
    format!("{}{luck}. {comparison}", round.score().text())
}

/// The lie or, without a liar, the tries that were wasted.
pub fn lesson(round: &Round) -> String {
    if !round.rules().has_true_hints() {
        return note::lie_note(round);
    }
    let steps = steps(round);
    let wasted = steps
        .iter()
        .filter(|step| step.was_ruled_out)
        .map(|step| step.guess.to_string());
    match &wasted.collect::<Vec<_>>()[..] {
        [] if steps.len() == 1 => "De primeira! Nem precisou de dica.".into(),
        [] => "Todos os seus palpites respeitaram as dicas.".into(),
        [one] => format!("O {one} já estava descartado pelas dicas."),
        many => format!("Já estavam descartados pelas dicas: {}.", many.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::narrowing::Window;
    use crate::testing::round;

    #[test]
    fn the_lesson_names_the_lie_or_the_wasted_tries() {
        for (lie, guesses, text) in [
            (None, &[75][..], "De primeira! Nem precisou de dica."),
            (
                None,
                &[100, 75],
                "Todos os seus palpites respeitaram as dicas.",
            ),
            (
                None,
                &[100, 200, 75],
                "O 200 já estava descartado pelas dicas.",
            ),
            (
                None,
                &[100, 200, 101, 75],
                "Já estavam descartados pelas dicas: 200, 101.",
            ),
            (
                Some(2),
                &[100, 200, 75],
                "A 2ª dica mentiu: o número era menor que 200.",
            ),
            (Some(3), &[100, 200, 75], "O acerto veio antes da mentira."),
        ] {
            assert_eq!(lesson(&round(75, lie, guesses)), text);
        }
    }

    #[test]
    fn steps_show_what_was_left_and_mark_the_lie() {
        let steps = steps(&round(75, Some(1), &[100, 75]));
        assert_eq!(
            steps[0].left.likely,
            [Window {
                low: 101,
                high: 300
            }]
        );
        assert_eq!(steps[0].left.unlikely, [Window { low: 1, high: 99 }]);
        assert_eq!([steps[0].is_lie, steps[1].is_lie], [true, false]);
        assert_eq!(
            super::steps(&round(75, None, &[100, 75]))[0].left.unlikely,
            []
        );
    }

    #[test]
    fn the_summary_compares_with_the_strategy() {
        assert_eq!(
            review_summary(&round(150, None, &[100, 150])),
            "Acertou em 2 tentativas. Chutando sempre o meio do que resta, você acertaria em 1. Desse \
             jeito, nenhum número de 1 a 300 leva mais de 9."
        );
        assert!(
            review_summary(&round(7, None, &[7])).starts_with("Acertou de primeira, com uma ajuda")
        );
        assert!(
            review_summary(&round(150, Some(9), &[150]))
                .contains("acertaria em 1. Ela leva 9,8 em média")
        );
    }
}
