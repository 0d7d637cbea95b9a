//! The player's turmas.

mod creating;
mod edit;
mod invitation;
mod last_week;
mod naming;
mod paste_box;
mod share;
mod state;
mod table;

pub use creating::CreateTurma;
pub use invitation::Invitation;
pub use last_week::{LastWeekPanel, WeekBests};
pub use paste_box::PasteBox;
pub use share::{OthersLine, ShareDay};
#[cfg(test)]
pub use state::Turmas;
pub use state::use_turmas;
pub use table::TablePanel;
