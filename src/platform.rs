//! The only way out of the app. `Platform` is the browser or, in tests, a fake with the same methods.

// Tests run little of the browser's side.
#![cfg_attr(test, allow(dead_code))]

mod abort;
mod back;
mod browser;
pub mod dom;
mod double_press;
#[cfg(test)]
pub mod fake;
pub mod field;
mod files;
mod poster;
mod sharing;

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
    /// The page may be closed from now on with no further word.
    Hidden,
}

#[derive(Debug)]
pub struct StorageRefused;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The sheet opened; what the player did with it is their business.
    Offered,
    Copied,
    Failed,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}
