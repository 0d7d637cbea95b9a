//! A turma: a group's weekly table, carried by the links that its members post. `docs/turma.md`
//! describes it.

mod code;
#[cfg(test)]
mod family;
mod last_week;
mod membership;
mod names;
mod pasted;
mod points;
mod refusal;
mod roster;
mod stored;
mod table;
#[cfg(test)]
mod tests;

pub use code::Report;
pub use last_week::LastWeek;
pub use membership::{Membership, Role};
pub use names::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};
pub use pasted::{Pasted, PastedDuel};
pub use points::{points, tries_for, why_no_points};
pub use refusal::Refusal;
pub use roster::{ID_BITS, MemberId};
pub use stored::{TURMAS, line_id, make_room};
pub use table::{Best, Row, Table};
