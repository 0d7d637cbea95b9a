mod brute_force;
mod claims;
mod figures;
mod games;
mod headline;
mod pacing;
mod strength;
mod wording;

use futures::executor::block_on;

use super::review::{Review, review};
use crate::testing::lexicon;
use crate::word::game::Game;

fn reviewed(game: &Game) -> Review {
    block_on(review(game, lexicon(), async || ()))
}
