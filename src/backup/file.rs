//! The exported file. `docs/storage.md` describes the format, which is frozen.

use std::fmt;

use serde::Deserialize;

use crate::json;

pub const SIZE_LIMIT: usize = 5_000_000;
const APP: &str = "palpite";
const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Deserialize)]
pub struct File<'a> {
    app: &'a str,
    version: u32,
    #[serde(borrow)]
    pub words: Vec<&'a str>,
    #[serde(borrow)]
    pub numbers: Vec<&'a str>,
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

impl<'a> File<'a> {
    /// Takes what [`decode`] gave.
    pub fn read(text: &'a str) -> Result<Self, ImportError> {
        let text = text.trim_ascii();
        let is_ours = field(text, "\"app\"").is_some_and(|value| value.starts_with("\"palpite\""));
        match json::parse::<Self>(text) {
            Some(file) if file.app == APP && file.version == VERSION => Ok(file),
            _ if text.is_empty() => Err(ImportError::Empty),
            _ if text.starts_with('{') && !text.ends_with('}') => Err(ImportError::Cut),
            _ if !is_ours => Err(ImportError::Foreign),
            _ if stated_version(text) > Some(VERSION) => Err(ImportError::Newer),
            _ => Err(ImportError::Damaged),
        }
    }
}

/// Records are plain ASCII with no quotes, so they need no escaping.
pub fn write(words: &[String], numbers: &[String]) -> String {
    let mut text = format!("{{\n  \"app\": \"{APP}\",\n  \"version\": {VERSION}");
    for (name, records) in [("words", words), ("numbers", numbers)] {
        text.extend([",\n  \"", name, "\": ["]);
        for (index, record) in records.iter().enumerate() {
            text.extend([if index == 0 { "" } else { "," }, "\n    \"", record, "\""]);
        }
        text += "\n  ]";
    }
    text + "\n}"
}

/// The format is all ASCII, so reading what an editor saved as UTF-8 or UTF-16 comes down to
/// dropping the byte-order mark and the zero bytes.
pub fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(ImportError::TooLarge);
    }
    let ([0xEF, 0xBB, 0xBF, text @ ..] | [0xFF, 0xFE, text @ ..] | [0xFE, 0xFF, text @ ..] | text) =
        bytes;
    Ok(text.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect())
}

/// What follows a key. A newer or damaged file may have any shape, so it is searched, not parsed.
fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let after_key =
        text.match_indices('"').find_map(|(start, _)| text[start..].strip_prefix(key))?;
    Some(after_key.trim_ascii_start().strip_prefix(':')?.trim_ascii_start())
}

fn stated_version(text: &str) -> Option<u32> {
    field(text, "\"version\"")?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
