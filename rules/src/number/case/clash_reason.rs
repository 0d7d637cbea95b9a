//! Why two statements cannot both be true, in a few words.

use super::Statement;
use super::numbers::MAX;
use super::statement::StatementKind::*;
use super::statement::digit_sum;

/// A reason holds for every number, unless it says "até 300".
pub fn clash_reason(one: Statement, other: Statement) -> String {
    known_fact(one, other)
        .or(known_fact(other, one))
        .or_else(|| bound(one, other))
        .or_else(|| bound(other, one))
        .unwrap_or("Nenhum número até 300 serve para as duas".into())
}

/// Something about `one` that anyone knows, and that `other` goes against.
fn known_fact(one: Statement, other: Statement) -> Option<String> {
    let value = other.value;
    let is_odd = value % 2 == 1;
    Some(match (one.kind, one.value, other.kind) {
        (Parity, 0, EndsIn | OnlyParity) => "Número par termina em 0, 2, 4, 6 ou 8".into(),
        (Parity, _, EndsIn | OnlyParity) => "Número ímpar termina em 1, 3, 5, 7 ou 9".into(),
        (MultipleOf, 4, Parity | EndsIn | OnlyParity) => "Todo múltiplo de 4 é par".into(),
        (MultipleOf, 5, EndsIn) => "Múltiplo de 5 termina em 0 ou 5".into(),
        (MultipleOf, factor @ (3 | 9), Sum) => {
            format!("Num múltiplo de {factor}, a soma dos algarismos também é múltiplo de {factor}")
        }
        (SumParity, parity, Sum) | (OnlyParity, parity, Has | StartsWith | TensDigit | EndsIn)
            if value % 2 != parity =>
        {
            format!("O {value} é {}", if is_odd { "ímpar" } else { "par" })
        }
        (OnlyParity, 0, Sum | SumParity) if is_odd => "Algarismos pares sempre dão soma par".into(),
        (Rises, _, Repeats | Mirrored) => "Se sempre aumentam, nenhum se repete".into(),
        (Falls, _, Repeats | Mirrored) => "Se sempre diminuem, nenhum se repete".into(),
        (Rises, _, Falls) => "Ou aumentam, ou diminuem".into(),
        (Lacks, digit, Has | StartsWith | TensDigit | EndsIn) if value == digit => {
            format!("Uma diz que tem o {digit}, e a outra diz que não")
        }
        (Above, tens, Below) if value <= tens => {
            format!("Se passa de {tens}0, não fica abaixo de {value}0")
        }
        _ => return None,
    })
}

/// `one` asks for a size or a sum that is beyond all the numbers that fit `other`.
fn bound(one: Statement, other: Statement) -> Option<String> {
    let numbers = (1..=MAX).filter(|&number| other.fits(number));
    match one.kind {
        Above => Some(format!(
            "Até 300, o maior que combina com “{other}” é o {}",
            numbers.max()?
        )),
        Below => Some(format!(
            "O menor que combina com “{other}” é o {}",
            numbers.min()?
        )),
        Sum => {
            let largest = numbers.max_by_key(|&number| digit_sum(number))?;
            let most = digit_sum(largest);
            (most < one.value)
                .then(|| format!("Até 300, com “{other}” a soma só vai até {most}, no {largest}"))
        }
        _ => None,
    }
}
