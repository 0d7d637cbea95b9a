//! "Qual é a palavra?": find 1, 2 or 4 five-letter words.

mod boards;
mod challenge;
mod clue;
pub mod coach;
mod draft;
mod game;
mod key_face;
mod letters;
mod lexicon;
mod marks;
mod meaning;
mod puzzle;
mod record;
mod refusal;
mod schedule;
mod session;
mod spelling;
mod wording;

pub use boards::Boards;
pub use challenge::challenge_from_typed;
pub use clue::explain;
pub use draft::{Draft, Edit, Key};
pub use game::Game;
pub use key_face::KeyFace;
pub use letters::{LENGTH, Letter, Word, unaccented, upper};
pub use lexicon::Lexicon;
pub use marks::{Mark, Row, is_solved};
pub use meaning::meaning;
pub use puzzle::{Puzzle, PuzzleOrigin, Salt};
pub use record::{DRAFTS, GIVEN_UP, OPEN, RESULTS, SPELLINGS, daily_id, free_slot};
pub use refusal::Refusal;
pub use session::Session;
pub use spelling::{Speller, Spellings};
pub use wording::{announcement, missed_words};
