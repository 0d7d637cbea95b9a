//! What the games need from outside. [`Browser`] is the real thing; tests use `Fake`.

mod browser;
#[cfg(test)]
mod fake;
mod http;
mod sharing;

use std::pin::Pin;
use std::time::Duration;

pub use browser::Browser;
#[cfg(test)]
pub use fake::Fake;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use fake::StorageState;
pub use sharing::read_file;

pub type Task<T> = Pin<Box<dyn Future<Output = T>>>;

/// The platform lives as long as the page, so state that holds it stays `Copy`.
pub type Host = &'static dyn Platform;

pub trait Platform: Sync {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>>;
    fn sleep(&self, duration: Duration) -> Task<()>;
    /// A uniform number in `0..bound`.
    fn random_below(&self, bound: u32) -> u32;
    /// Unix time in seconds.
    fn now(&self) -> i64;

    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused>;
    fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused>;

    /// The full address of one of our routes.
    fn link_to(&self, hash: &str) -> String;
    fn go_to(&self, hash: &str);
    /// Tries the share sheet, then the clipboard.
    fn share(&self, text: String) -> Task<Shared>;
    fn download(&self, file_name: &str, text: &str);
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
    Rand { min: u16, max: u16 },
    WordLists,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}

impl Reply {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReply {
    /// Offline or refused by CORS: browsers do not tell the two apart.
    Unreachable,
    TimedOut,
}
