//! The names of turmas and of their members.

use unicode_segmentation::UnicodeSegmentation;

use crate::links::tidy_name;
use crate::text::unaccented;

/// In code points, so that a link's length has a bound.
pub const MEMBER_NAME_LIMIT: usize = 16;
pub const TURMA_NAME_LIMIT: usize = 20;
/// A code has this many bits for a character, which hold every script and nearly every emoji.
pub const CHARACTER_BITS: u32 = 18;

/// Takes text whose accents are composed, and cuts it between whole characters. `None` if there is
/// nothing to see in it.
pub fn tidy(typed: &str, limit: usize) -> Option<String> {
    let mut name = String::new();
    for character in Vec::from_iter(typed.split_whitespace())
        .join(" ")
        .graphemes(true)
    {
        if name.chars().count() + character.chars().count() > limit {
            break;
        }
        name.extend(
            character
                .chars()
                .filter(|&part| u32::from(part) >> CHARACTER_BITS == 0),
        );
    }
    Some(tidy_name(&name)).filter(|name| !name.is_empty())
}

/// Whether people would take them for one name, as they would "ana" and "Aná".
pub fn are_alike(one: &str, other: &str) -> bool {
    let plain = |name: &str| String::from_iter(unaccented(name).filter(|it| it.is_alphanumeric()));
    one == other || (!plain(one).is_empty() && plain(one) == plain(other))
}

/// In a dictionary's order, where accents and capitals make no difference.
pub fn comes_before(one: &str, other: &str) -> bool {
    unaccented(one).lt(unaccented(other))
}

/// The name itself or, if it is like one of those `taken`, with the first free number after it.
pub fn distinct(name: &str, taken: &[String]) -> String {
    let is_free = |name: &String| !taken.iter().any(|other| are_alike(name, other));
    let stem = tidy(name, MEMBER_NAME_LIMIT - " 99".len()).unwrap_or_default();
    let numbered = (2..).map(|number| format!("{stem} {number}").trim().to_string());
    [name.to_string()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default()
}
