//! "Qual é a palavra?": find 1, 2 or 4 five-letter words.

pub mod boards;
pub mod challenge;
pub mod clue;
pub mod coach;
pub mod draft;
pub mod game;
pub mod letters;
pub mod lexicon;
pub mod marks;
pub mod meaning;
pub mod puzzle;
pub mod record;
pub mod schedule;
pub mod session;
pub mod spelling;
pub mod wording;
