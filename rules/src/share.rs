//! Finished games as messages for friends, with no letter or number given away.

mod picture;
mod post;
mod poster;

pub use post::{Post, Style, challenge_text, table_text};
pub use poster::{HEIGHT, Shape, WIDTH, poster_shapes};
