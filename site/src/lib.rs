//! Turns the files that Trunk stages into the finished site.

mod checksum;
mod code;
mod files;
mod finish;
mod page;
mod policy;
mod rand_url;
mod word_lists;
mod worker;

pub use files::Site;
pub use finish::{Settings, finish};
pub use worker::offline_worker;
