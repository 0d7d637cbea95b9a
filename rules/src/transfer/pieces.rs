use super::copy::START;
use super::export::{Export, ImportError};

/// A history that is pasted a message at a time, or a line at a time by a phone's keyboard.
#[derive(Default)]
pub struct Pieces(String);

impl Pieces {
    /// Only a cut history waits for more. A damaged one is forgotten, and spoils no later one.
    pub fn add(&mut self, piece: &str) -> Result<Export, ImportError> {
        let earlier = std::mem::take(&mut self.0);
        let is_json = |text: &str| text.contains("\"app\"");
        let starts_anew = piece.contains(START)
            || is_json(piece) && (is_json(&earlier) || !earlier.contains('{'));
        let text = if starts_anew { piece.into() } else { format!("{earlier}\n{piece}") };
        let outcome = Export::read(&text);
        if outcome == Err(ImportError::Cut) {
            self.0 = text;
        }
        outcome
    }
}
