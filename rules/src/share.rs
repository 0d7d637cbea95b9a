//! Finished games as messages for friends, with no letter or number given away.

pub mod picture;
pub mod post;
pub mod poster;
