//! The names of turmas and of their members.

use crate::links::tidy_name;

/// In characters. Six members' names and the turma's must fit a short code.
pub const MEMBER_NAME_LIMIT: usize = 16;
pub const TURMA_NAME_LIMIT: usize = 20;
/// A code has this many bits for a character, which hold every script and emoji.
pub(super) const CHARACTER_BITS: u32 = 18;

/// Takes text whose accents are composed. `None` if there is nothing to see in it.
pub fn tidy(typed: &str, limit: usize) -> Option<String> {
    let characters =
        typed.trim().chars().filter(|&character| u32::from(character) >> CHARACTER_BITS == 0);
    Some(tidy_name(&String::from_iter(characters.take(limit)))).filter(|name| !name.is_empty())
}
