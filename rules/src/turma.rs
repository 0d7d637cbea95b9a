//! A turma: a group's weekly table, carried by the links that its members post. `docs/turma.md`
//! describes it.

mod code;
mod games;
mod membership;
mod names;
mod pasted;
mod refusal;
mod roster;
mod table;
#[cfg(test)]
mod tests;

pub use code::Report;
pub use games::tries_for;
pub use membership::{Membership, Role, TURMAS, line_id, make_room};
pub use names::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};
pub use pasted::Pasted;
pub use refusal::Refusal;
pub use roster::{ID_BITS, MemberId};
pub use table::{Row, Table};
