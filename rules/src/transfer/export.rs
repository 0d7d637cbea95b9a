//! The exported file. `docs/storage.md` describes the format, which is frozen.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use super::{ImportError, SECTIONS, SectionKind, copy};
use crate::AnyGame;
use crate::collection::LineError;
use crate::migration::upgrade;

/// In bytes. Browsers store about 5 million characters, to which JSON adds quotes and indentation.
pub const SIZE_LIMIT: usize = 8_000_000;
/// The most JSON strings in a file. Many tiny strings would use far more memory than the file's
/// size suggests, and storage holds fewer records than this.
const STRING_LIMIT: usize = 300_000;
/// The most bytes that unknown sections may take in total. It bounds the memory needed to parse
/// them.
const UNKNOWN_LIMIT: usize = 500_000;
const APP: &str = "palpite";
const VERSION: u64 = 1;
/// How many `{` of the text around a pasted history are tried before giving up.
const FALSE_STARTS: usize = 10;

/// A file's content.
#[derive(Debug, Default, PartialEq)]
pub struct Export {
    /// In the order of [`SECTIONS`].
    pub lines: [Vec<String>; SECTIONS.len()],
    /// A later release's sections, by name.
    pub unknown: Map<String, Value>,
}

impl Export {
    /// Checks every record, so that an import can be all or nothing.
    pub fn read(text: &str) -> Result<Self, ImportError> {
        if text.len() > SIZE_LIMIT {
            return Err(ImportError::TooLarge);
        }
        match copy::open(text) {
            Ok(json) => Self::from_json(&json),
            Err(ImportError::Foreign) => Self::from_json(text),
            // A turma's code in a file looks like a part of a copy.
            Err(_) if text.contains("\"app\"") => Self::from_json(text),
            Err(cause) => Err(cause),
        }
    }

    fn from_json(text: &str) -> Result<Self, ImportError> {
        if text.matches('"').count() > 2 * STRING_LIMIT {
            return Err(ImportError::TooLarge);
        }
        let mut fields = find_ours(text)?;
        fields.remove("app");
        match fields
            .remove("version")
            .and_then(|version| version.get().parse::<f64>().ok())
        {
            Some(version) if version == VERSION as f64 => {}
            Some(version) if version > VERSION as f64 => return Err(ImportError::Newer),
            _ => return Err(ImportError::BrokenFile),
        }

        let mut take = |name, default: Option<&str>| {
            let list = fields.remove(name).map(RawValue::get).or(default);
            list.and_then(|list| serde_json::from_str::<Vec<String>>(list).ok())
                .ok_or(ImportError::BrokenFile)
        };
        let mut export = Self::default();
        let mut count = 0;
        for ((name, collection, _), lines) in SECTIONS.into_iter().zip(&mut export.lines) {
            // Every file has `words` and `numbers`, where the first release put its rounds.
            *lines = match name {
                "words" => take(name, None)?,
                "number.rounds" => [take("numbers", None)?, take(name, Some("[]"))?].concat(),
                _ => take(name, Some("[]"))?,
            };
            for line in lines {
                count += 1;
                if let Some(upgraded) = upgrade(line) {
                    *line = upgraded;
                }
                // The browser puts this for each byte that it cannot decode.
                if line.contains(char::REPLACEMENT_CHARACTER) {
                    return Err(ImportError::NotUtf8);
                }
                let is_damaged = (collection.check)(line) == Err(LineError::Damaged);
                if is_damaged || line.contains(['\n', '\r', '\u{a0}']) {
                    return Err(ImportError::BadRecord(count));
                }
            }
        }

        let unknown_size: usize = fields.values().map(|value| value.get().len()).sum();
        if unknown_size > UNKNOWN_LIMIT {
            return Err(ImportError::Newer);
        }
        for (name, value) in fields {
            let value = value.get().parse().or(Err(ImportError::BrokenFile))?;
            export.unknown.insert(name, value);
        }
        Ok(export)
    }

    /// The best result of each puzzle that was played.
    pub fn results(&self) -> Vec<AnyGame> {
        let sections = SECTIONS.iter().zip(&self.lines);
        let results = sections
            .filter(|((.., kind), _)| *kind == SectionKind::Results)
            .flat_map(|(_, lines)| lines)
            .filter_map(|line| AnyGame::decode(line));
        AnyGame::best_of_each(results.filter(|game| !game.score().is_own_pick()))
    }

    /// For a chat or the clipboard.
    pub fn copy(self) -> String {
        copy::seal(&self.write())
    }

    /// For a file.
    pub fn write(self) -> String {
        let mut file = self.unknown;
        file.insert("app".into(), APP.into());
        file.insert("version".into(), VERSION.into());
        file.insert("numbers".into(), Value::Array(Vec::new()));
        for ((name, ..), lines) in SECTIONS.into_iter().zip(self.lines) {
            if name == "words" || !lines.is_empty() {
                file.insert(name.into(), lines.into());
            }
        }
        format!("{:#}", Value::Object(file))
    }
}

/// Finds Palpite's JSON object in `text`, ignoring any text around it.
fn find_ours(text: &str) -> Result<BTreeMap<String, &RawValue>, ImportError> {
    let mut error = if text.trim().is_empty() {
        ImportError::Empty
    } else {
        ImportError::Foreign
    };
    for (start, _) in text.match_indices('{').take(FALSE_STARTS) {
        let rest = &text[start..];
        match Deserializer::from_str(rest)
            .into_iter::<BTreeMap<String, &RawValue>>()
            .next()
        {
            Some(Ok(object))
                if object
                    .get("app")
                    .is_some_and(|app| app.get().trim_matches('"') == APP) =>
            {
                return Ok(object);
            }
            Some(Err(cause)) if cause.is_eof() => error = ImportError::CutFile,
            Some(Err(_)) if error != ImportError::CutFile && rest.contains(APP) => {
                error = ImportError::BrokenFile
            }
            _ => {}
        }
    }
    Err(error)
}

#[cfg(test)]
mod tests {

    use super::*;

    const FIXTURE: &str = include_str!("../../../tests/fixtures/export-v1.json");

    #[test]
    fn the_frozen_file_is_the_same_after_it_is_written_again() {
        let frozen = Export::read(FIXTURE).unwrap();
        assert_eq!(frozen.results().len(), 12);
        let written = Export::read(FIXTURE).unwrap().write();
        assert_eq!(Export::read(&written), Ok(frozen));
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_or_mailed() {
        for text in [
            format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")),
            FIXTURE.replace("  ", "\t"),
            FIXTURE.replace("\"version\": 1", "\"version\": 1.0"),
            FIXTURE.replace("termo:", "termo\\u003a"),
            format!("Olha {{isto}} e {{\"a\": 1}}:\n{FIXTURE}\n-- \nAna {{ :-}}"),
            FIXTURE.to_string() + &" ".repeat(SIZE_LIMIT - FIXTURE.len()),
        ] {
            assert_eq!(
                Export::read(&text),
                Ok(Export::read(FIXTURE).unwrap()),
                "{text:.2000}"
            );
        }
    }

    #[test]
    fn json_that_a_chat_has_changed_is_refused_with_the_way_that_works() {
        for text in [
            FIXTURE.replace("termo:", "ter\nmo:"),
            FIXTURE.replace('\n', "\n> "),
            FIXTURE.replace('"', "”"),
            FIXTURE.replace(" 0 ", "\u{a0}0 "),
            FIXTURE.replace("\"numbers", "[27/12/2026, 10:53] Ana: \"numbers"),
        ] {
            assert!(
                Export::read(&text)
                    .unwrap_err()
                    .to_string()
                    .contains("use COPIAR"),
                "{text}"
            );
        }
    }

    #[test]
    fn text_that_would_swell_in_memory_is_refused() {
        let with = |more: String| FIXTURE.replacen('{', &format!("{{{more},"), 1);
        let strings = format!(r#""word.spellings": [{}""]"#, r#""","#.repeat(STRING_LIMIT));
        assert_eq!(Export::read(&with(strings)), Err(ImportError::TooLarge));
        let zeros = format!(r#""medals": [{}0]"#, "0,".repeat(UNKNOWN_LIMIT));
        assert_eq!(Export::read(&with(zeros)), Err(ImportError::Newer));
    }

    #[test]
    fn a_bad_file_names_the_cause() {
        for (text, error) in [
            (" \n".into(), ImportError::Empty),
            (
                r#"{"app": "outro", "version": 1}"#.into(),
                ImportError::Foreign,
            ),
            ("nome;pontos {1}".into(), ImportError::Foreign),
            (
                "\u{fffd}PNG\r\n\u{1a}\n{\u{fffd}".into(),
                ImportError::Foreign,
            ),
            (
                FIXTURE.replace("termo:", "t\u{fffd}rmo:"),
                ImportError::NotUtf8,
            ),
            (
                r#"{"app": "palpite", "version": 2, "words": {}}"#.into(),
                ImportError::Newer,
            ),
            (
                FIXTURE.replace("\"version\": 1", "\"version\": 0"),
                ImportError::BrokenFile,
            ),
            (FIXTURE.replace("words", "wordz"), ImportError::BrokenFile),
            (FIXTURE.replace("],", "]"), ImportError::BrokenFile),
            (
                FIXTURE.replace("d1-24 24", "d1-24 x"),
                ImportError::BadRecord(3),
            ),
            (
                FIXTURE.replace("75 40", "75 40 x\\nr1"),
                ImportError::BadRecord(9),
            ),
            (
                FIXTURE.to_string() + &" ".repeat(SIZE_LIMIT),
                ImportError::TooLarge,
            ),
        ] {
            assert_eq!(Export::read(&text), Err(error));
        }
        for length in 1..FIXTURE.trim_end().len() {
            assert_eq!(Export::read(&FIXTURE[..length]), Err(ImportError::CutFile));
        }
    }

    #[test]
    fn only_results_count_as_games() {
        let file = include_str!("../../../tests/fixtures/added-shelves/export.json");
        assert_eq!(Export::read(file).unwrap().results().len(), 3);
    }
}
