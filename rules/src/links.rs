//! What a URL's hash can say.

mod duel;
mod game_route;
mod link;
mod routes;
mod sending;

pub use duel::{Duel, Entry, NAME_LIMIT, RIVALS, tidy_name};
pub use game_route::{GameRoute, Target};
pub use link::{HASH_LIMIT, Link};
pub use routes::{Page, Place, ROUTES, Route};
