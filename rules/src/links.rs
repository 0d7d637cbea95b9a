//! What a URL's hash can say.

mod duel;
mod link;
mod number_route;
mod rivals;
mod routes;
mod sending;
mod word_route;

pub use duel::{Duel, Entry, NAME_LIMIT, tidy_name};
pub use link::HASH_LIMIT;
pub use number_route::NumberRoute;
pub use rivals::{PUZZLES_KEPT, RIVALS, decode_rivals, encode_rivals};
pub use routes::{Page, Place, ROUTES, Route};
pub use word_route::WordRoute;
