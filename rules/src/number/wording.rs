//! A round put into words.

use super::round::{Origin, Round, Source, Verdict};
use super::secret::Range;
use crate::text::counted;

/// The text above the LED.
pub fn message(verdict: Verdict, range: Range) -> String {
    match verdict {
        Verdict::Hint(hint) | Verdict::Again(hint) => hint.text().into(),
        Verdict::AboveMax => format!("Máximo {}!", range.max()),
        Verdict::BelowMin => format!("Mínimo {}!", Range::MIN),
        Verdict::NotWhole => "Digite um número inteiro".into(),
    }
}

/// Says that the secret did not come from the API.
pub fn label(round: &Round) -> Option<&'static str> {
    match round.source()? {
        Source::Site => None,
        Source::Device => Some("Sorteado no aparelho"),
        Source::Practice => Some("Treino"),
    }
}

pub fn score(round: &Round) -> String {
    counted(round.tries().len(), "tentativa")
}

/// No guesses and no arrows: the hints' order would give the number away.
pub fn share(round: &Round, link: &str) -> String {
    let game =
        round.rules().name().map_or_else(|| format!("Número de {}", round.range()), String::from);
    let title = match round.origin() {
        Origin::Daily(day) if round.score().is_archive() => {
            format!("#{} · Número do dia (arquivo)", day.0)
        }
        Origin::Daily(day) => format!("#{} · Número do dia", day.0),
        Origin::Challenge { .. } => format!("· {game} (desafio)"),
        Origin::Drawn { .. } => format!("· {game}"),
    };
    format!("Palpite {title}\n🎯 Acertei em {}\n{link}", score(round))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::record::decode;
    use crate::testing::round;

    #[test]
    fn a_share_names_the_mode_and_the_score_and_nothing_else() {
        assert_eq!(
            share(&round(77, None, &[150, 77]), "LINK"),
            "Palpite · Número de 1 a 300 (desafio)\n🎯 Acertei em 2 tentativas\nLINK"
        );
        for (line, title) in [
            ("d25 25 1798200000 - 300 9 7:7", "Palpite #25 · Número do dia"),
            ("d24 25 1798200000 - 300 9 7:7", "Palpite #24 · Número do dia (arquivo)"),
            ("n1-1 25 1798200000 api 300 9 7:7", "Palpite · Mentiroso"),
        ] {
            assert_eq!(share(&decode(line).unwrap(), "").lines().next(), Some(title));
        }
    }

    #[test]
    fn a_refusal_names_the_limit_of_its_range() {
        let texts = [Verdict::AboveMax, Verdict::BelowMin].map(|it| message(it, Range::ALL[0]));
        assert_eq!(texts, ["Máximo 20!", "Mínimo 1!"]);
    }
}
