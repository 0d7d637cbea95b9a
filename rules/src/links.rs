//! What a URL's hash can say.

mod duel;
mod game_route;
mod link;
mod rivals;
mod routes;
mod sending;

pub use duel::{Duel, Entry, NAME_LIMIT, tidy_name};
pub use game_route::{GameRoute, Target};
pub use link::{HASH_LIMIT, Link};
pub use rivals::{PUZZLES_KEPT, RIVALS, decode_rivals, encode_rivals};
pub use routes::{Page, Place, ROUTES, Route};
