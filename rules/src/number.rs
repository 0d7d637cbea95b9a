//! "Qual é o número?": find a number from hints of higher and lower.

pub mod challenge;
pub mod daily;
pub mod deal;
pub mod guess;
pub mod narrowing;
pub mod readout;
pub mod record;
pub mod reply;
pub mod review;
pub mod round;
pub mod rules;
pub mod secret;
pub mod session;
pub mod status;
pub mod strategy;
pub mod wording;
