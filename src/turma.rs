//! The player's turmas.

mod creating;
mod edit;
mod invitation;
mod name_input;
mod panel;
mod paste_box;
mod share;
mod state;
mod table;

pub use creating::CreateTurma;
pub use invitation::Invitation;
pub use panel::TurmaPanel;
pub use paste_box::PasteBox;
#[cfg(test)]
pub use share::day_text;
pub use share::{OthersLine, ShareDay};
pub use state::Turmas;
