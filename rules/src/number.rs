//! "Qual é o número?": find a number from hints of higher and lower.

#[cfg(test)]
mod brute_force;
pub mod challenge;
pub mod clash;
pub mod daily;
pub mod deal;
pub mod guess;
pub mod narrowing;
pub mod note;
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
pub mod tries;
pub mod wording;
