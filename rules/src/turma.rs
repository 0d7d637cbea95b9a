//! A turma: a group's weekly table, carried by the links that its members post. `docs/games.md`
//! describes it.

mod code;
mod error;
mod facts;
#[cfg(test)]
mod family;
mod membership;
mod names;
mod pasted;
mod points;
mod scoreboard;
mod stored;
#[cfg(test)]
mod tests;
mod week;

pub use code::TurmaLink;
pub(crate) use code::person_of_row;
pub use error::TurmaError;
pub use facts::{Person, PersonId, Turma};
pub use membership::{Membership, NEW_ID_BITS, Role};
pub use names::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};
pub use pasted::{Pasted, PastedDuel};
pub use points::points;
pub use scoreboard::Scoreboard;
pub use stored::{TURMAS, line_id, make_room};
pub use week::{Cell, Week, WeekRow};
