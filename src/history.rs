//! All that play does not need: Hoje, turmas, statistics, reviews, settings and transfer. It shows pages of
//! its own, and dialogs over the games.

mod records;
mod state;
mod turmas;
mod view;

pub use state::HistoryState;
pub use view::History;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use view::word_review::Report as WordReport;
