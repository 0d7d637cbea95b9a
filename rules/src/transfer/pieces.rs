use super::copy::START;
use super::{Export, ImportError};

/// A copy that is pasted a message at a time, or a line at a time by a phone's keyboard.
#[derive(Default)]
pub struct Pieces {
    parts: Vec<String>,
    needs_more: bool,
}

impl Pieces {
    /// A part that has come already is ignored. Anything but a copy's part is read alone.
    pub fn add(&mut self, piece: &str) -> Result<Export, ImportError> {
        let piece = piece.trim();
        if !self.parts.iter().any(|known| known == piece) {
            if !self.needs_more || piece.contains(START) || piece.contains('{') {
                self.parts.clear();
            }
            self.parts.push(piece.into());
        }
        let outcome = Export::read(&self.parts.join("\n"));
        self.needs_more = matches!(outcome, Err(ImportError::CutCopy(_)));
        match outcome {
            _ if self.needs_more => Err(ImportError::CutCopy(self.parts.len())),
            Err(error) => {
                self.parts.clear();
                Err(error)
            }
            whole => whole,
        }
    }
}
