//! What Mentiroso says beside its hints, and how a puzzle ended.

use super::clash::Clash;
use super::secret::LIE_TRIES;
use super::{Hint, Round, Rules};
use crate::text::capitalised;

/// Mentiroso's rule, a contradiction among its hints, or in the end the lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub title: String,
    pub text: String,
    pub is_clash: bool,
}

impl Note {
    pub fn rule() -> Self {
        Self::calm("Uma dica é falsa", "É uma das 9 primeiras.")
    }

    pub fn of(round: &Round) -> Self {
        let hints = round.hints();
        match Clash::in_round(round) {
            _ if round.is_over() => Self::calm("", &lie_note(round)),
            Some(Clash(one, other)) => {
                let said =
                    |index: usize| format!("{} que {}", hints[index].1.word(), hints[index].0);
                let (title, said) = if one == other {
                    (format!("A dica do {} mentiu!", hints[one].0), said(one))
                } else {
                    (
                        "Uma destas duas mentiu!".into(),
                        format!("{} e {}", said(one), said(other)),
                    )
                };
                Self {
                    title,
                    text: format!("{}? Não\u{a0}dá.", capitalised(&said)),
                    is_clash: true,
                }
            }
            None if hints.len() >= LIE_TRIES.into() => {
                Self::calm("A mentira já saiu", "Foi uma das 9 primeiras dicas.")
            }
            None => Self::rule(),
        }
    }

    fn calm(title: &str, text: &str) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            is_clash: false,
        }
    }
}

/// The heading of a finished round. The thresholds come from Mentiroso, where good play takes 9.8
/// tries on average.
pub fn round_verdict(round: &Round) -> String {
    let tries = round.tries().len();
    let rules = round.rules();
    match tries {
        _ if round.is_lost() => return format!("Era o {}", round.secret().number()),
        1 if rules == Rules::Detective => "Elementar!",
        _ if rules == Rules::Detective => "Caso resolvido",
        ..=9 => "Excelente",
        _ if tries <= rules.worst_case(round.range()) => "Muito bom",
        _ if Some(tries) <= rules.limit() => "Foi por pouco",
        _ => "Até que enfim",
    }
    .into()
}

/// Says which hint was false, and what was true. It never says "você", so it also fits a rival's
/// round.
pub fn lie_note(round: &Round) -> String {
    let Some(index) = round.lie_told() else {
        return if round.is_won() {
            "O acerto veio antes da mentira."
        } else {
            "A mentira não chegou a sair."
        }
        .into();
    };
    let guess = round.tries()[index];
    let truth = Hint::true_of(round.secret().number(), guess).word();
    format!(
        "A {}ª dica mentiu: o número era {truth} que {guess}.",
        index + 1
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::round;

    fn said(lie: u8, guesses: &[u16]) -> String {
        let round = round(210, Some(lie), guesses);
        let Note { title, text, .. } = Note::of(&round);
        let title = if round.is_over() {
            round_verdict(&round)
        } else {
            title
        };
        format!("{title} | {text}")
    }

    #[test]
    fn it_goes_from_the_rule_to_the_clash_to_the_lie() {
        let doubled = [150, 150, 225, 225, 187, 187, 206, 206, 215];
        for (lie, guesses, text) in [
            (
                3,
                &[150, 225, 188][..],
                "Uma dica é falsa | É uma das 9 primeiras.",
            ),
            (
                2,
                &[150, 188, 190],
                "Uma destas duas mentiu! | Menor que 188 e maior que 190? Não\u{a0}dá.",
            ),
            (1, &[1], "A dica do 1 mentiu! | Menor que 1? Não\u{a0}dá."),
            (
                9,
                &doubled,
                "A mentira já saiu | Foi uma das 9 primeiras dicas.",
            ),
            (
                1,
                &[188, 210],
                "Excelente | A 1ª dica mentiu: o número era maior que 188.",
            ),
            (
                2,
                &[188, 210],
                "Excelente | O acerto veio antes da mentira.",
            ),
            (
                4,
                &[300; 15],
                "Era o 210 | A 4ª dica mentiu: o número era menor que 300.",
            ),
        ] {
            assert_eq!(said(lie, guesses), text);
        }
    }

    #[test]
    fn the_verdict_follows_the_tries() {
        let after =
            |misses| round_verdict(&round(210, Some(1), &[vec![1; misses], vec![210]].concat()));
        assert_eq!(
            [8, 9, 11, 12, 14].map(after),
            [
                "Excelente",
                "Muito bom",
                "Muito bom",
                "Foi por pouco",
                "Foi por pouco"
            ]
        );
    }
}
