//! The only way out of the app. [`Browser`] is the real thing; tests use `Fake`.

mod browser;
mod device;
pub mod dom;
#[cfg(test)]
mod fake;
mod http;
mod sharing;

use std::pin::Pin;

pub use browser::Browser;
pub use device::{Device, read_chosen_file};
#[cfg(test)]
pub use fake::Fake;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use fake::StorageState;

pub type Task<T> = Pin<Box<dyn Future<Output = T>>>;
pub type Listener = Box<dyn Fn(&str) + Send + Sync>;

/// The platform lives as long as the page, so state that holds it stays `Copy`.
pub type Host = &'static dyn Platform;

pub trait Platform: Sync {
    /// Dropping the task aborts the request.
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>>;
    /// A number in a JSON object, by its name.
    fn json_number(&self, json: &str, name: &str) -> Option<f64>;
    /// False in a site built with `RAND_URL=device`.
    fn has_rand_api(&self) -> bool;

    fn sleep(&self, millis: u32) -> Task<()>;
    /// Unix time in seconds.
    fn now(&self) -> i64;
    /// A uniform number in `0..bound`.
    fn random_below(&self, bound: u32) -> u32;

    /// Empty if nothing is stored there.
    fn read(&self, key: &str) -> Result<String, StorageRefused>;
    fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused>;
    /// Text that all the programs on the page share until it closes.
    fn recall(&self, name: &str) -> String;
    fn remember(&self, name: &str, text: &str);

    /// Tells every program on the page, this one too.
    fn announce(&self, topic: Topic, detail: &str);
    fn listen(&self, topic: Topic, listener: Listener);

    fn hash(&self) -> String;
    fn go_to(&self, hash: &str);
    /// The full address of one of our routes.
    fn link_to(&self, hash: &str) -> String;
    /// Tries the share sheet, then the clipboard.
    fn share(&self, text: String) -> Task<Shared>;
    fn asks_for_contrast(&self) -> bool;
}

/// What can happen on the page, and the detail that comes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A key of storage changed. With no key, any may have.
    Stored,
    /// A link was followed, perhaps to the hash that was open already.
    Navigated,
    TimePassed,
    /// The page that the hash is for, whose program `assets/boot.js` then starts.
    PageWanted,
    /// A request for the history program to open a dialog.
    PanelWanted,
    /// The keys pressed on a game's static frame, before the game started.
    TypedEarly,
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
