//! What the games need from outside. [`Browser`] is the real thing; tests use `Fake`.

mod browser;
#[cfg(test)]
mod fake;
mod http;

use std::pin::Pin;
use std::time::Duration;

pub use browser::Browser;
#[cfg(test)]
pub use fake::Fake;

pub type Task<T> = Pin<Box<dyn Future<Output = T>>>;

/// The platform lives as long as the page, so state that holds it stays `Copy`.
pub type Host = &'static dyn Platform;

pub trait Platform: Sync {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>>;
    fn sleep(&self, duration: Duration) -> Task<()>;
    /// A uniform number in `0..bound`.
    fn random_below(&self, bound: u32) -> u32;
}

/// Everything that the app ever requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remote {
    Rand { min: u16, max: u16 },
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
