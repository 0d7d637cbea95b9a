//! What a URL's hash can say.

pub mod duel;
pub mod link;
pub mod number_route;
pub mod routes;
pub mod word_route;
