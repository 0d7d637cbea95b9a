use super::copy::START;
use super::error::ImportError;
use super::export::Export;

/// A copy that is pasted a message at a time, or a line at a time by a phone's keyboard.
#[derive(Default)]
pub struct Pieces(Vec<String>);

impl Pieces {
    /// A part that has come already is ignored. Anything but a copy's part is read alone.
    pub fn add(&mut self, piece: &str) -> Result<Export, ImportError> {
        let piece = piece.trim();
        if !self.0.iter().any(|known| known == piece) {
            let is_waiting =
                matches!(Export::read(&self.0.join("\n")), Err(ImportError::CutCopy(_)));
            if !is_waiting || piece.contains(START) || piece.contains('{') {
                self.0.clear();
            }
            self.0.push(piece.into());
        }
        match Export::read(&self.0.join("\n")) {
            Err(ImportError::CutCopy(_)) => Err(ImportError::CutCopy(self.0.len())),
            Err(error) => {
                self.0.clear();
                Err(error)
            }
            whole => whole,
        }
    }
}
