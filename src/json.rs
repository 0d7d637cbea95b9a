//! Reading JSON with serde-json-core, which makes a smaller wasm than serde_json.

use serde::Deserialize;

/// The parser recurses with no limit of its own. No text that we read needs more brackets than this.
const BRACKET_LIMIT: usize = 64;

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    let brackets = text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count();
    let parsed = (brackets <= BRACKET_LIMIT).then(|| serde_json_core::from_str(text))?;
    parsed.ok().map(|(value, _length)| value)
}
