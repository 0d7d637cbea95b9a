//! The exported file. `docs/storage.md` describes the format, which is frozen.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use super::copy;
use super::error::ImportError;
use crate::any_game::AnyGame;
use crate::collection::{Collection, Unread};
use crate::links::RIVALS;
use crate::mode::Mode;
use crate::number::Round;
use crate::saved_game::SavedGame;
use crate::score::{Score, Standing};
use crate::stats::BALANCES;
use crate::turma::TURMAS;
use crate::word::Game;
use crate::{number, settings, word};

/// In bytes. Browsers store about 5 million characters, to which JSON adds quotes and indentation.
pub const SIZE_LIMIT: usize = 8_000_000;
/// Tiny values take many times their length in memory. Storage holds fewer records than this.
const STRING_LIMIT: usize = 300_000;
/// In bytes, for the same reason: what a later release's sections may take, all together.
const UNKNOWN_LIMIT: usize = 500_000;
const APP: &str = "palpite";
const VERSION: u64 = 1;
/// How many `{` of the text around a pasted history are tried before giving up.
const FALSE_STARTS: usize = 10;

/// A collection's place in the file.
#[derive(Clone, Copy)]
pub struct Section {
    pub name: &'static str,
    pub collection: &'static Collection,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Results,
    OpenDailies,
    Balances,
    Spellings,
    Turmas,
}

pub const SECTIONS: [Section; 10] = [
    Section {
        name: "words",
        collection: &word::RESULTS,
        holds: Holds::Results,
    },
    Section {
        name: "numbers",
        collection: &number::PLAIN_RESULTS,
        holds: Holds::Results,
    },
    Section {
        name: "number.rounds",
        collection: &number::RESULTS,
        holds: Holds::Results,
    },
    Section {
        name: "number.losses",
        collection: &number::LOSSES,
        holds: Holds::Results,
    },
    Section {
        name: "word.open",
        collection: &word::OPEN,
        holds: Holds::OpenDailies,
    },
    Section {
        name: "number.open",
        collection: &number::OPEN,
        holds: Holds::OpenDailies,
    },
    Section {
        name: "brought",
        collection: &BALANCES,
        holds: Holds::Balances,
    },
    Section {
        name: "word.spellings",
        collection: &word::SPELLINGS,
        holds: Holds::Spellings,
    },
    Section {
        name: "word.losses",
        collection: &word::GIVEN_UP,
        holds: Holds::Results,
    },
    Section {
        name: "turmas",
        collection: &TURMAS,
        holds: Holds::Turmas,
    },
];

/// One line: `sections`, then the unknown sections of imported files, as a JSON object.
pub const LATER: Collection = Collection {
    key: "palpite.later",
    check: |_| Ok(()),
    replaces: |_, _| true,
};

/// Whether this release has a collection of that key, be it exported or not.
pub fn is_known_key(key: &str) -> bool {
    let unexported = [
        &LATER,
        &settings::SETTINGS,
        &settings::NOTES,
        &word::DRAFTS,
        &number::WITNESS_NOTES,
        &RIVALS,
    ];
    SECTIONS
        .iter()
        .map(|section| section.collection)
        .chain(unexported)
        .any(|collection| collection.key == key)
}

impl Section {
    /// Of open games only dailies under way are exported. A free game would replace the other
    /// device's.
    pub fn carries(&self, line: &str) -> bool {
        let score = match self.name {
            _ if self.holds != Holds::OpenDailies => return true,
            "word.open" => Game::decode_open(line).map(|game| game.score()),
            _ => Round::decode_open(line).map(|round| round.score()),
        };
        score.map_or(true, |score| {
            score.daily.is_some() && score.tries > 0 && !score.is_over()
        })
    }
}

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

        let mut export = Self::default();
        let mut count = 0;
        for (section, lines) in SECTIONS.iter().zip(&mut export.lines) {
            let records = fields.remove(section.name).map(RawValue::get);
            let records = records.or((!is_required(section)).then_some("[]"));
            *lines = records
                .and_then(|it| serde_json::from_str(it).ok())
                .ok_or(ImportError::BrokenFile)?;
            for line in lines {
                count += 1;
                // The browser puts this for each byte that it cannot decode.
                if line.contains(char::REPLACEMENT_CHARACTER) {
                    return Err(ImportError::NotUtf8);
                }
                if line.contains(['\n', '\r', '\u{a0}'])
                    || (section.collection.check)(line) == Err(Unread::Damaged)
                {
                    return Err(ImportError::BadRecord(count));
                }
            }
        }

        if fields
            .values()
            .map(|value| value.get().len())
            .sum::<usize>()
            > UNKNOWN_LIMIT
        {
            return Err(ImportError::Newer);
        }
        for (name, value) in fields {
            export.unknown.insert(
                name,
                serde_json::from_str(value.get()).or(Err(ImportError::BrokenFile))?,
            );
        }
        Ok(export)
    }

    /// The best result of each puzzle that was played, by its id.
    pub fn results(&self) -> HashMap<String, (Mode, Score)> {
        let mut results = HashMap::new();
        for (collection, decode) in AnyGame::RESULTS {
            let sections = SECTIONS
                .iter()
                .zip(&self.lines)
                .filter(|(it, _)| it.collection.key == collection.key);
            let games = sections
                .flat_map(|(_, lines)| lines)
                .filter_map(|line| decode(line).ok());
            for game in games.filter(|game| game.score().standing != Standing::Picked) {
                let (_, best) = results
                    .entry(game.id())
                    .or_insert((game.mode(), game.score()));
                if game.score().merit() > best.merit() {
                    *best = game.score();
                }
            }
        }
        results
    }

    /// For a chat or the clipboard.
    pub fn copy(self) -> String {
        copy::seal(&self.write())
    }

    /// For a file.
    pub fn write(mut self) -> String {
        #[derive(Serialize)]
        struct File {
            app: &'static str,
            version: u64,
            words: Vec<String>,
            numbers: Vec<String>,
            #[serde(flatten)]
            others: Map<String, Value>,
        }

        let [words, numbers, newer @ ..] = self.lines;
        for (section, lines) in SECTIONS
            .iter()
            .filter(|section| !is_required(section))
            .zip(newer)
        {
            self.unknown
                .extend((!lines.is_empty()).then(|| (section.name.into(), lines.into())));
        }
        let file = File {
            app: APP,
            version: VERSION,
            words,
            numbers,
            others: self.unknown,
        };
        serde_json::to_string_pretty(&file).unwrap_or_default()
    }
}

/// Every file of version 1 has these two.
fn is_required(section: &Section) -> bool {
    matches!(section.name, "words" | "numbers")
}

/// Whether a section of that name would be mistaken for one of the file's own parts.
pub fn is_reserved(name: &str) -> bool {
    matches!(name, "app" | "version") || SECTIONS.iter().any(|section| section.name == name)
}

/// Our object, whatever stands before and after it.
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

/// Merges unknown sections. Lists are joined, and any other `new` value replaces the `old`.
pub fn merge_sections(mut old: Map<String, Value>, new: Map<String, Value>) -> Map<String, Value> {
    for (name, value) in new {
        merge_unknown(old.entry(name).or_insert(Value::Null), value);
    }
    old
}

fn merge_unknown(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Array(old), Value::Array(new)) => {
            let mut known: std::collections::HashSet<_> =
                old.iter().map(Value::to_string).collect();
            old.extend(
                new.into_iter()
                    .filter(|item| known.insert(item.to_string())),
            );
        }
        (Value::Object(old), Value::Object(new)) => *old = merge_sections(std::mem::take(old), new),
        (old, new) => *old = new,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const FIXTURE: &str = include_str!("../../../tests/fixtures/export-v1.json");

    #[test]
    fn the_frozen_file_is_written_again_as_it_was() {
        assert_eq!(Export::read(FIXTURE).unwrap().write(), FIXTURE.trim_end());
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
    fn unknown_sections_merge_without_losing_or_doubling_an_item() {
        let mut kept = json!({"a": [1, 2], "b": {"x": 1}, "c": 1});
        merge_unknown(
            &mut kept,
            json!({"a": [2, 3], "b": {"y": 2}, "c": 2, "d": []}),
        );
        assert_eq!(
            kept,
            json!({"a": [1, 2, 3], "b": {"x": 1, "y": 2}, "c": 2, "d": []})
        );
    }

    #[test]
    fn only_dailies_under_way_leave_the_open_collections() {
        for (section, line, is_carried) in [
            (4, "d1-5 d1-5 5 9 0 termo:aulas", true),
            (4, "d1-5 d1-5 5 9 0 termo:termo", false),
            (4, "d1-5 d1-5 5 0 0 termo:", false),
            (4, "r1 r7 5 9 0 termo:aulas", false),
            (4, "t1 t1-5 5 9", true),
            (5, "d5 d5 5 9 - 300 9 7:1", true),
            (5, "n300 n1-1 5 9 api 300 0 7:1", false),
        ] {
            assert_eq!(SECTIONS[section].carries(line), is_carried, "{line}");
        }
    }

    #[test]
    fn only_results_count_as_games() {
        let file = include_str!("../../../tests/fixtures/added-shelves/export.json");
        assert_eq!(Export::read(file).unwrap().results().len(), 3);
    }

    #[test]
    fn our_keys_and_names_are_told_from_a_later_releases() {
        let keys = ["palpite.brought", "palpite.notes", "palpite.medals"];
        assert_eq!(keys.map(is_known_key), [true, true, false]);
        assert_eq!(
            ["app", "words", "medals"].map(is_reserved),
            [true, true, false]
        );
    }
}
