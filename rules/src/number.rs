//! "Qual é o número?": find a number from hints of higher and lower.

#[cfg(test)]
mod brute_force;
mod case;
mod challenge;
mod clash;
mod daily;
mod draw;
mod guess;
mod narrowing;
mod note;
mod record;
mod reply;
mod review;
mod round;
mod rules;
mod secret;
mod status;
mod strategy;
mod tries;
mod witness_notes;
mod wording;

pub use case::{Candidate, Case, DeductionStep};
pub use challenge::Challenge;
pub use daily::daily_round;
pub use draw::{Draw, DrawnSecret, Source};
pub use guess::Guess;
pub use narrowing::{Interval, NumbersLeft};
pub use note::{Note, lie_note, round_verdict};
pub use record::{DAILY_PREFIX, LOSSES, OPEN, RESULTS, daily_id, free_slot};
pub use reply::{FetchError, read_secret};
pub use review::{lesson, review_summary};
pub use round::{GuessOutcome, Round, RoundOrigin};
pub use rules::Rules;
pub use secret::{Hint, Range, Secret};
pub use status::{Phase, Status};
pub use strategy::good_play;
pub use tries::{Try, list_tries};
pub use witness_notes::{WITNESS_NOTES, WitnessNotes};
pub use wording::{source_label, tries_left, tries_made};
