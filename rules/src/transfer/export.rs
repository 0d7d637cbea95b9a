//! The exported file. `docs/storage.md` describes the format, which is frozen.

use std::fmt;

use serde::Serialize;
use serde_json::{Deserializer, Map, Value};

use super::copy;
use super::rejoin::{mark_breaks, rejoin};
use crate::any_game::{AnyGame, Source};
use crate::links::RIVALS;
use crate::number::Round;
use crate::saved_game::SavedGame;
use crate::shelf::{Shelf, Unread};
use crate::stats::BALANCES;
use crate::turma::TURMAS;
use crate::word::Game;
use crate::{number, settings, word};

/// In bytes. Browsers store about 5 million characters, which is under 20 MB even as UTF-16 with
/// an editor's indentation.
pub const SIZE_LIMIT: usize = 32_000_000;
const APP: &str = "palpite";
const VERSION: u64 = 1;
/// How many `{` of the text around a pasted history are tried before giving up.
const FALSE_STARTS: usize = 10;

/// A shelf's place in the file.
#[derive(Clone, Copy)]
pub struct Section {
    pub name: &'static str,
    pub shelf: &'static Shelf,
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
    Section { name: "words", shelf: &word::RESULTS, holds: Holds::Results },
    Section { name: "numbers", shelf: &number::PLAIN_RESULTS, holds: Holds::Results },
    Section { name: "number.rounds", shelf: &number::RESULTS, holds: Holds::Results },
    Section { name: "number.losses", shelf: &number::LOSSES, holds: Holds::Results },
    Section { name: "word.open", shelf: &word::OPEN, holds: Holds::OpenDailies },
    Section { name: "number.open", shelf: &number::OPEN, holds: Holds::OpenDailies },
    Section { name: "brought", shelf: &BALANCES, holds: Holds::Balances },
    Section { name: "word.spellings", shelf: &word::SPELLINGS, holds: Holds::Spellings },
    Section { name: "word.losses", shelf: &word::GIVEN_UP, holds: Holds::Results },
    Section { name: "turmas", shelf: &TURMAS, holds: Holds::Turmas },
];

/// One line: `sections`, then the unknown sections of imported files, as a JSON object.
pub const LATER: Shelf = Shelf { key: "palpite.later", check: |_| Ok(()), replaces: |_, _| true };

/// Whether this release has a shelf of that key, be it exported or not.
pub fn is_known_key(key: &str) -> bool {
    let unexported = [
        &LATER,
        &settings::SETTINGS,
        &settings::NOTES,
        &word::DRAFTS,
        &number::WITNESS_NOTES,
        &RIVALS,
    ];
    SECTIONS.iter().map(|section| section.shelf).chain(unexported).any(|shelf| shelf.key == key)
}

impl Section {
    /// Of open games, only dailies under way: any other would unseat the other device's game.
    pub fn carries(&self, line: &str) -> bool {
        let score = match self.name {
            _ if self.holds != Holds::OpenDailies => return true,
            "word.open" => Game::decode_open(line).map(|game| game.score()),
            _ => Round::decode_open(line).map(|round| round.score()),
        };
        score.map_or(true, |score| score.daily.is_some() && score.tries > 0 && !score.is_over())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unopened,
    NotUtf8,
    TooLarge,
    Empty,
    Cut,
    Foreign,
    Newer,
    Damaged,
    NoStart,
    BadRecord(usize),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unopened => f.write_str("Não deu para abrir o arquivo."),
            Self::NotUtf8 => f.write_str(
                "O arquivo não está em UTF-8, e os acentos se perderiam. Salve-o em UTF-8.",
            ),
            Self::TooLarge => f.write_str("O histórico é grande demais: o limite é 32 MB."),
            Self::Empty => f.write_str("O histórico está vazio."),
            Self::Cut => f.write_str(
                "O histórico está incompleto: foi cortado antes do fim. Se ele veio em partes, cole uma depois da outra.",
            ),
            Self::Foreign => f.write_str("Isso não é um histórico do Palpite."),
            Self::Newer => {
                f.write_str("O histórico é de uma versão mais nova: atualize o Palpite.")
            }
            Self::Damaged => f.write_str("O histórico está danificado: algo mudou no caminho, ou falta uma parte. Faça outra cópia."),
            Self::NoStart => f.write_str("O histórico está incompleto: falta o começo. Cole as partes em ordem, desde a primeira."),
            Self::BadRecord(number) => {
                write!(f, "A {number}ª partida do histórico está danificada.")
            }
        }?;
        f.write_str(" Nada mudou por aqui.")
    }
}

/// A file's content.
#[derive(Debug, Default, PartialEq)]
pub struct Export {
    /// In the order of [`SECTIONS`].
    pub lines: [Vec<String>; SECTIONS.len()],
    /// A later release's sections, by name.
    pub unknown: Map<String, Value>,
    /// Records that a line break left in doubt.
    pub left_out: usize,
}

impl Export {
    /// Checks every record, so that an import can be all or nothing.
    pub fn read(text: &str) -> Result<Self, ImportError> {
        if text.len() > SIZE_LIMIT {
            return Err(ImportError::TooLarge);
        }
        match Self::from_json(text) {
            Err(ImportError::Foreign) => Self::from_json(&copy::open(text)?),
            Err(cause) => copy::open(text).or(Err(cause)).and_then(|json| Self::from_json(&json)),
            file => file,
        }
    }

    fn from_json(text: &str) -> Result<Self, ImportError> {
        let (mut unknown, left_out) = find_ours(text)?;
        unknown.remove("app");
        match unknown.remove("version").and_then(|version| version.as_f64()) {
            Some(version) if version == VERSION as f64 => {}
            Some(version) if version > VERSION as f64 => return Err(ImportError::Newer),
            _ => return Err(ImportError::Damaged),
        }

        let (mut lines, mut count) = (Self::default().lines, 0);
        for (section, lines) in SECTIONS.iter().zip(&mut lines) {
            let records = unknown
                .remove(section.name)
                .or((!is_required(section)).then_some(Value::Array(vec![])));
            *lines = records
                .and_then(|records| serde_json::from_value(records).ok())
                .ok_or(ImportError::Damaged)?;
            for line in lines {
                count += 1;

                if line.contains(['\n', '\r'])
                    || (section.shelf.check)(line) == Err(Unread::Damaged)
                {
                    return Err(ImportError::BadRecord(count));
                }
            }
        }
        Ok(Self { lines, unknown, left_out })
    }

    /// One for each puzzle, as the statistics count them.
    pub fn results(&self) -> Vec<AnyGame> {
        let read = |(shelf, decode): Source| {
            let sections =
                SECTIONS.iter().zip(&self.lines).filter(|(it, _)| it.shelf.key == shelf.key);
            sections.flat_map(|(_, lines)| lines).filter_map(|line| decode(line).ok()).collect()
        };
        AnyGame::best_of_each(AnyGame::RESULTS.into_iter().map(read))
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
        for (section, lines) in SECTIONS.iter().filter(|section| !is_required(section)).zip(newer) {
            self.unknown.extend((!lines.is_empty()).then(|| (section.name.into(), lines.into())));
        }
        let file = File { app: APP, version: VERSION, words, numbers, others: self.unknown };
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

/// Our object, whatever stands before and after it, and how many of its records were left out.
fn find_ours(text: &str) -> Result<(Map<String, Value>, usize), ImportError> {
    let parse = |text: &str| Deserializer::from_str(text).into_iter::<Map<_, _>>().next();
    let mut error = if text.trim().is_empty() { ImportError::Empty } else { ImportError::Foreign };
    let starts = text.match_indices('{').map(|(start, _)| &text[start..]).take(FALSE_STARTS);
    for text in starts {
        let found = match parse(text) {
            Some(Ok(object)) if !text.contains('\u{a0}') => Some(Ok((object, 0))),
            _ => parse(&mark_breaks(text)).map(|outcome| outcome.map(rejoin)),
        };
        match found {
            Some(Ok(found)) if found.0.get("app").is_some_and(|app| app == APP) => {
                return Ok(found);
            }
            Some(Err(cause)) if cause.is_eof() => error = ImportError::Cut,
            Some(Err(_)) if error != ImportError::Cut && text.contains(APP) => {
                error = ImportError::Damaged
            }
            _ => {}
        }
    }
    Err(error)
}

/// Lays `new` unknown sections over the `old`, losing no item of a list.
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
            old.extend(new.into_iter().filter(|item| known.insert(item.to_string())));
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
            FIXTURE.replace(" 0 ", "\u{a0}0\u{a0}"),
            FIXTURE.replace("\"version\": 1", "\"version\": 1.0"),
            FIXTURE.replace("termo:", "termo\\u003a"),
            format!("Olha {{isto}} e {{\"a\": 1}}:\n{FIXTURE}\n-- \nAna {{ :-}}"),
            FIXTURE.replace("  ", "\u{a0} ").replace(" 0 ", " 0\n").replace('\n', "\n> "),
            FIXTURE.replace("termo:", "ter\r\nmo\n:"),
            FIXTURE.replace(" \"", " “").replace('"', "”"),
            FIXTURE.to_string() + &" ".repeat(SIZE_LIMIT - FIXTURE.len()),
        ] {
            assert_eq!(Export::read(&text), Ok(Export::read(FIXTURE).unwrap()), "{text:.2000}");
        }
    }

    fn long_history() -> String {
        let tries = Vec::from_iter((1..=60).map(|step| (301 - 5 * step).to_string()));
        let liar = format!("d24 24 1798114200 - 300 1 {}:{}", tries[59], tries.join(","));
        let mut export = Export::read(include_str!(
            "../../../tests/fixtures/played-4fed919/palpite-historico.json"
        ))
        .unwrap();
        (export.lines[1], export.lines[2], export.lines[6]) = (vec![], vec![liar], vec![]);
        export.write()
    }

    fn cut_at(column: usize, text: &str) -> String {
        let pieces = |line: &str| {
            Vec::from_iter(Vec::from_iter(line.chars()).chunks(column).map(String::from_iter))
        };
        Vec::from_iter(text.lines().flat_map(pieces)).join("\n")
    }

    fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
        Vec::from_iter(text.lines().map(change)).join("\r\n")
    }

    #[test]
    fn long_records_come_back_whole_from_a_mail() {
        let file = long_history();
        let mut texts = vec![];
        for column in [72, 76] {
            let cut = cut_at(column, &file);
            texts.push(each_line(&cut, |line| line.trim_end().into()));
            for quote in ["", ">", "> ", ">>", "> > "] {
                texts.push(each_line(&cut, |line| format!("{quote}{line}")));
                texts.push(each_line(&file, |line| format!("{quote}{line}")));
            }
            texts.push(cut_at(column, &each_line(&file, |line| format!(">{line}"))));
        }
        for text in texts {
            assert_eq!(Export::read(&text), Export::read(&file), "{text}");
        }
    }

    #[test]
    fn a_broken_record_is_taken_only_if_one_way_of_joining_it_is_a_game() {
        for (tries, expected) in [
            ("150 187\n168", Some("150 187 168")),
            ("150 10\n0", Some("150 100")),
            ("150 187 16\n8", None),
            ("50 7\n\n5 100", None),
        ] {
            let text = format!(
                r#"{{"app": "palpite", "version": 1, "words": [], "numbers": ["n9-1 api 300 {tries}"]}}"#
            );
            let Export { lines, left_out, .. } = Export::read(&text).unwrap();
            assert_eq!(
                lines[1],
                Vec::from_iter(expected.map(|tries| format!("n9-1 api 300 {tries}")))
            );
            assert_eq!(left_out, usize::from(expected.is_none()));
        }
    }

    #[test]
    fn wherever_a_file_is_cut_and_trimmed_no_record_changes_and_each_is_counted() {
        for file in
            [FIXTURE, include_str!("../../../tests/fixtures/played-4fed919/palpite-historico.json")]
        {
            let whole = Export::read(file).unwrap().lines.concat();
            for (first, second) in file.char_indices().map(|(at, _)| file.split_at(at)) {
                let read = Export::read(&format!("{}\n{}", first.trim(), second.trim())).unwrap();
                let records = read.lines.concat();
                assert!(records.iter().all(|record| whole.contains(record)), "{first}");
                assert_eq!(records.len() + read.left_out, whole.len());
            }
        }
    }

    #[test]
    fn a_history_split_over_two_messages_anywhere_comes_back_whole() {
        let file = long_history();
        for (at, _) in file.char_indices() {
            let (first, second) = file.split_at(at);
            for text in [
                format!("{first}\n\n{second}"),
                format!("[27/12/2026, 10:52] Ana: {first}\n[27/12/2026, 10:53] Ana: {second}"),
                format!("27/12/2026 10:52 - Ana: {first}\n27/12/2026 10:53 - Ana: {second}"),
                format!("Ana, [27.12.2026 10:52]\n{first}\n\nAna, [27.12.2026 10:53]\n{second}"),
            ] {
                assert_eq!(Export::read(&text), Export::read(&file), "{text}");
            }
        }
    }

    #[test]
    fn pieces_add_up_and_a_bad_one_spoils_no_later_history() {
        let (file, mut pieces) = (long_history(), crate::transfer::Pieces::default());
        let (first, second) = file.split_at(file.find("146").unwrap() + 1);
        for bad in [first, "Oi!", &file.replace("],", "]")] {
            assert!(pieces.add(bad).is_err());
            assert_eq!(pieces.add(&file), Export::read(&file));
            assert!(pieces.add(bad).is_err());
            assert_eq!(pieces.add(first), Err(ImportError::Cut));
            assert_eq!(pieces.add(second), Export::read(&file));
        }
        let lines = file.lines().map(|line| pieces.add(&format!("\n{line}")));
        assert_eq!(Vec::from_iter(lines).pop(), Some(Export::read(&file)));
    }

    #[test]
    fn a_bad_file_names_the_cause() {
        for (text, error) in [
            (" \n".into(), ImportError::Empty),
            (r#"{"app": "outro", "version": 1}"#.into(), ImportError::Foreign),
            ("nome;pontos {1}".into(), ImportError::Foreign),
            (r#"{"app": "palpite", "version": 2, "words": {}}"#.into(), ImportError::Newer),
            (FIXTURE.replace("\"version\": 1", "\"version\": 0"), ImportError::Damaged),
            (FIXTURE.replace("words", "wordz"), ImportError::Damaged),
            (FIXTURE.replace("],", "]"), ImportError::Damaged),
            (FIXTURE.replace("d1-24 24", "d1-24 x"), ImportError::BadRecord(3)),
            (FIXTURE.replace("75 40", "75 40 x\\nr1"), ImportError::BadRecord(9)),
            (FIXTURE.to_string() + &" ".repeat(SIZE_LIMIT), ImportError::TooLarge),
        ] {
            assert_eq!(Export::read(&text), Err(error));
        }
        for length in 1..FIXTURE.trim_end().len() {
            assert_eq!(Export::read(&FIXTURE[..length]), Err(ImportError::Cut));
        }
    }

    #[test]
    fn unknown_sections_merge_without_losing_or_doubling_an_item() {
        let mut kept = json!({"a": [1, 2], "b": {"x": 1}, "c": 1});
        merge_unknown(&mut kept, json!({"a": [2, 3], "b": {"y": 2}, "c": 2, "d": []}));
        assert_eq!(kept, json!({"a": [1, 2, 3], "b": {"x": 1, "y": 2}, "c": 2, "d": []}));
    }

    #[test]
    fn only_dailies_under_way_leave_the_open_shelves() {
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
        assert_eq!(["app", "words", "medals"].map(is_reserved), [true, true, false]);
    }
}
