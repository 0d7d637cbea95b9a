//! The only way out of the app. `Platform` is the browser or, in tests, a fake with the same methods.
//! A trait object would keep every method in every program: 3 KB more with brotli in each game.

// Tests run little of the browser's side.
#![cfg_attr(test, allow(dead_code))]

mod browser;
pub mod dom;
#[cfg(test)]
mod fake;
mod files;
mod http;
mod poster;
mod sharing;

use std::pin::Pin;

use rules::page::message::Message;

#[cfg(not(test))]
pub use browser::Browser as Platform;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use fake::StorageState;
#[cfg(test)]
pub use fake::{Fake, Fake as Platform};
pub use files::read_chosen_file;

pub type Task<T> = Pin<Box<dyn Future<Output = T>>>;
pub type Listener = Box<dyn Fn(&Event) + Send + Sync>;

/// What can happen on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Message(Message),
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

/// Everything that the app ever requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remote {
    Rand {
        min: u16,
        max: u16,
    },
    /// A retry goes past the browser's cache, which may hold a cut copy.
    WordLists {
        is_retry: bool,
    },
    Meanings,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}

impl Reply {
    pub fn into_success(self) -> Option<String> {
        (200..300).contains(&self.status).then_some(self.body)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReply {
    /// Offline or refused by CORS: browsers do not tell the two apart.
    Unreachable,
    TimedOut,
}
