//! Taking a history to another device. `docs/storage.md` has the formats.

mod blocks;
mod copy;
mod error;
mod export;
mod import_report;
mod pieces;

pub use copy::MESSAGE_LIMIT;
pub use error::ImportError;
pub use export::{
    Export, Holds, LATER, SECTIONS, SIZE_LIMIT, Section, is_known_key, is_reserved, merge_sections,
};
pub use import_report::ImportReport;
pub use pieces::Pieces;
