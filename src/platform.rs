//! The only way out of the app. `Platform` is the browser or, in tests, a fake with the same
//! methods.
//!
//! `clippy.toml` refuses the browser's own functions anywhere else.

#![allow(clippy::disallowed_methods)]
// Tests run little of the browser's side.
#![cfg_attr(test, allow(dead_code))]

mod abort;
mod browser;
pub mod dom;
#[cfg(test)]
pub mod fake;
pub mod field;
mod files;

use std::pin::Pin;

#[cfg(not(test))]
pub use abort::AbortOnDrop;
#[cfg(not(test))]
pub use browser::Browser as Platform;
#[cfg(test)]
pub use fake::{Fake, Fake as Platform, StorageState};
pub use files::read_chosen_file;

pub type Task<T> = Pin<Box<dyn Future<Output = T>>>;
pub type Listener = Box<dyn Fn(&Event) + Send + Sync>;

/// What can happen on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another tab changed that key of storage. With no key, any may have changed.
    Stored(String),
    /// Another tab removed that key or, with none, all of them.
    Removed(String),
    /// A link was followed, perhaps to the hash that was open already.
    Navigated,
    TimePassed,
    /// The page may be closed from now on with no further event.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet opened. A page never learns what the player did with it.
    Offered,
    Copied,
    Failed,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}
