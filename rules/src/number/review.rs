//! A finished round, try by try, beside what good play would have done.

use super::strategy::LIAR_MEAN;
use super::{Round, good_play, lie_note, list_tries};

/// How the round compares with the strategy's.
pub fn review_summary(round: &Round) -> String {
    let own = round.tries().len();
    let tries = good_play(round).tries().len();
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
        return lie_note(round);
    }
    let wasted = list_tries(round).into_iter().filter(|it| it.was_ruled_out);
    match &Vec::from_iter(wasted.map(|it| it.guess.to_string()))[..] {
        [] if round.tries().len() == 1 => "De primeira! Nem precisou de dica.".into(),
        [] => "Todos os seus palpites respeitaram as dicas.".into(),
        [one] => format!("O {one} já estava descartado pelas dicas."),
        many => format!("Já estavam descartados pelas dicas: {}.", many.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::{Interval, NumbersLeft};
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
    fn each_try_shows_what_was_left_and_the_lie_is_marked() {
        let liar = round(75, Some(1), &[100, 75]);
        let left = NumbersLeft::after(&liar, 1);
        assert_eq!(
            left.likely,
            [Interval {
                low: 101,
                high: 300
            }]
        );
        assert_eq!(left.unlikely, [Interval { low: 1, high: 99 }]);
        assert_eq!(
            Vec::from_iter(list_tries(&liar).iter().map(|it| it.is_lie)),
            [true, false]
        );
        assert_eq!(
            NumbersLeft::after(&round(75, None, &[100, 75]), 1).unlikely,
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
