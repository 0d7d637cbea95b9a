//! Finished games as messages for friends, with no letter or number given away.

mod picture;
mod post;
mod poster;

pub use post::{Post, Style};
pub use poster::{HEIGHT, Shape, WIDTH, poster_shapes};
