//! Taking a history to another device. `docs/storage.md` has the formats.

mod blocks;
mod copy;
mod error;
mod export;
mod import_report;
mod pieces;
mod sections;

pub use copy::MESSAGE_LIMIT;
pub use error::ImportError;
pub use export::{Export, SIZE_LIMIT};
pub use import_report::ImportReport;
pub use pieces::Pieces;
pub use sections::{LATER, SECTIONS, SectionKind, later_section, merge_sections};
