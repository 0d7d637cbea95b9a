//! The names of turmas and of their members.

use itertools::Itertools;

use super::{PersonId, TurmaError};

use crate::links::tidy_name;
use crate::word::unaccented;

/// In code points, so that a link's length has a bound.
pub const MEMBER_NAME_LIMIT: usize = 16;
pub const TURMA_NAME_LIMIT: usize = 20;
/// A code has this many bits for a character, which hold every script and nearly every emoji.
pub const CHARACTER_BITS: u32 = 18;

pub fn of_member(typed: &str) -> Result<String, TurmaError> {
    tidy(typed, MEMBER_NAME_LIMIT)?.ok_or(TurmaError::NoName)
}

pub fn of_turma(typed: &str) -> Result<String, TurmaError> {
    tidy(typed, TURMA_NAME_LIMIT)?.ok_or(TurmaError::NoTurmaName)
}

/// Takes text whose accents are composed. `None` if there is nothing to see in it.
fn tidy(typed: &str, limit: usize) -> Result<Option<String>, TurmaError> {
    let mut name = typed.split_whitespace().join(" ");
    name.retain(|character| u32::from(character) >> CHARACTER_BITS == 0);
    if name.chars().count() > limit {
        return Err(TurmaError::NameTooLong(limit));
    }
    Ok(Some(tidy_name(&name)).filter(|name| !name.is_empty()))
}

/// Whether people would take them for one name, as they would "ana" and "Aná".
pub fn are_alike(one: &str, other: &str) -> bool {
    let plain = |name: &str| unaccented(name).replace(|it: char| !it.is_alphanumeric(), "");
    one == other || (!plain(one).is_empty() && plain(one) == plain(other))
}

/// The name itself or, if it is like one of those `taken`, with the first free number after it.
pub fn distinct(name: &str, taken: &[(PersonId, String)]) -> String {
    let is_free = |name: &String| !taken.iter().any(|(_, other)| are_alike(name, other));
    let stem = String::from_iter(name.chars().take(MEMBER_NAME_LIMIT - " 99".len()));
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    [name.to_string()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_or_refused_and_never_cut() {
        assert_eq!(of_member("  Tia \n Zé 🇧🇷 "), Ok("Tia Zé 🇧🇷".into()));
        assert_eq!(of_member(" \u{200b}"), Err(TurmaError::NoName));
        assert_eq!(of_member("Maria das Graças"), Ok("Maria das Graças".into()));
        assert_eq!(
            of_member("Maria das Graças S"),
            Err(TurmaError::NameTooLong(16))
        );
    }
}
