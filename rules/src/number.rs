//! "Qual é o número?": find a number from hints of higher and lower.

pub mod challenge;
pub mod daily;
pub mod guess;
pub mod narrowing;
pub mod readout;
pub mod record;
pub mod reply;
pub mod review;
pub mod round;
pub mod route;
pub mod secret;
pub mod strategy;
pub mod telling;
