//! A turma: a group's weekly table, carried by the links that its members post. `docs/turma.md`
//! describes it.

pub mod code;
pub mod games;
pub mod membership;
pub mod names;
pub mod pasted;
pub mod refusal;
pub mod roster;
pub mod table;
#[cfg(test)]
mod tests;
