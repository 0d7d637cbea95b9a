//! What is stored, exported and imported. `docs/storage.md` has the formats.

pub mod export;
pub mod import_report;
pub mod mail;
pub mod rivals;
pub mod settings;
pub mod shelf;
