//! The page that the programs share.

pub mod browser_kind;
pub mod message;
