//! The exported file. `docs/storage.md` describes the format, which is frozen.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const SIZE_LIMIT: usize = 5_000_000;
const APP: &str = "palpite";
const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    app: String,
    version: u32,
    pub words: Vec<String>,
    pub numbers: Vec<String>,
}

/// What every version has, whatever else it changes.
#[derive(Deserialize)]
struct Label {
    app: String,
    version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unopened,
    TooLarge,
    Empty,
    Cut,
    Foreign,
    Newer,
    Damaged,
    BadRecord(usize),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unopened => f.write_str("Não foi possível abrir o arquivo."),
            Self::TooLarge => f.write_str("O arquivo é grande demais: o limite é 5 MB."),
            Self::Empty => f.write_str("O arquivo está vazio."),
            Self::Cut => f.write_str("O arquivo está incompleto: foi cortado antes do fim."),
            Self::Foreign => f.write_str("Esse arquivo não é um histórico do Palpite."),
            Self::Newer => f.write_str("O arquivo é de uma versão mais nova: atualize o Palpite."),
            Self::Damaged => f.write_str("O arquivo está danificado: exporte-o de novo."),
            Self::BadRecord(number) => write!(f, "A {number}ª partida do arquivo está danificada."),
        }?;
        f.write_str(" Nada mudou por aqui.")
    }
}

impl File {
    pub fn new(words: Vec<String>, numbers: Vec<String>) -> Self {
        Self { app: APP.into(), version: VERSION, words, numbers }
    }

    pub fn write(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > SIZE_LIMIT {
            return Err(ImportError::TooLarge);
        }
        let text = ascii_text(bytes);
        let text = text.trim();
        match serde_json::from_str::<Label>(text) {
            Ok(label) if label.app != APP => Err(ImportError::Foreign),
            Ok(label) if label.version > VERSION => Err(ImportError::Newer),
            Ok(_) => serde_json::from_str(text).map_err(|_| ImportError::Damaged),
            Err(_) if text.is_empty() => Err(ImportError::Empty),
            Err(_) if text.starts_with('{') && !text.ends_with('}') => Err(ImportError::Cut),
            Err(_) if text.contains("\"palpite\"") => Err(ImportError::Damaged),
            Err(_) => Err(ImportError::Foreign),
        }
    }
}

/// The format is all ASCII, so reading what an editor saved as UTF-8 or UTF-16 comes down to
/// dropping the byte-order mark and the zero bytes.
fn ascii_text(bytes: &[u8]) -> String {
    let ([0xEF, 0xBB, 0xBF, text @ ..] | [0xFF, 0xFE, text @ ..] | [0xFE, 0xFF, text @ ..] | text) =
        bytes;
    text.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
}
