//! Taking the history to another device, and erasing it.

use rules::records::export::{self, Export, Holds, LATER, SECTIONS, Section};
use rules::records::import_report::ImportReport;
use rules::records::shelf::{self, Unread, rest_of};
use rules::turma::membership::Membership;
use serde_json::{Map, Value};

use super::{Store, vault};

/// Other sites may share this origin.
const OUR_KEYS: &str = "palpite.";

#[derive(Clone, Copy)]
pub struct Backup {
    pub store: Store,
}

impl Backup {
    pub fn export(self) -> Export {
        let lines = SECTIONS.map(|section| {
            let mut lines = Vec::new();
            self.store.visit(section.shelf, "", &mut |line| {
                let verdict = (section.shelf.check)(line);
                if verdict != Err(Unread::Damaged) && section.carries(line) {
                    lines.push(line.to_string());
                }
                verdict
            });
            lines
        });
        Export { lines, unknown: export::merged(self.imported_unknown(), self.stored_unknown()) }
    }

    pub fn import(self, file: Export) -> ImportReport {
        let mut imported = ImportReport::default();
        for (section, lines) in SECTIONS.iter().zip(&file.lines) {
            let lines = lines.iter().map(String::as_str).filter(|line| section.carries(line));
            let lines: Vec<_> = lines.collect();
            if section.holds == Holds::Turmas {
                self.import_turmas(section, &lines, &mut imported);
            } else if !lines.is_empty() {
                let receipt = self.store.put(section.shelf, &lines);
                imported.count(section, &lines, &receipt.merges);
                imported.is_unsaved |= !receipt.is_stored;
            }
        }
        if !file.unknown.is_empty() {
            let sections = Value::Object(export::merged(self.imported_unknown(), file.unknown));
            let receipt = self.store.put(&LATER, &[&format!("sections {sections}")]);
            imported.is_unsaved |= !receipt.is_stored;
        }
        imported
    }

    /// Two devices' lines of one turma each know things that the other does not.
    fn import_turmas(self, section: &Section, lines: &[&str], imported: &mut ImportReport) {
        for &line in lines {
            match Membership::decode(line).map(|turma| self.store.merge_turma(turma)) {
                Ok(Ok(merge)) => imported.count(section, &[line], &[merge]),
                Ok(Err(_)) => imported.turmas_left_out += 1,
                Err(_) => _ = self.store.put(section.shelf, &[line]),
            }
        }
    }

    pub fn erase(self) {
        let platform = self.store.platform;
        for key in platform.keys().iter().filter(|key| key.starts_with(OUR_KEYS)) {
            platform.remove(key);
        }
        self.store.waiting().clear();
        self.store.recover();
        self.store.announce("");
    }

    /// Sections of files from a later release.
    fn imported_unknown(self) -> Map<String, Value> {
        let read = |line: &str| serde_json::from_str(rest_of(line)).or(Err(Unread::Later));
        self.store.find(&LATER, "sections", read).unwrap_or_default()
    }

    /// Shelves that a later release left on this device.
    fn stored_unknown(self) -> Map<String, Value> {
        let section = |key: String| {
            let name = key.strip_prefix(OUR_KEYS).filter(|name| !export::is_reserved(name))?;
            let is_unknown = !export::is_known_key(&key) && !key.ends_with(vault::ASIDE);
            let body = vault::open(self.store.platform.read(is_unknown.then_some(&key)?).ok()?)?;
            Some((name.to_string(), shelf::lines(&body).collect()))
        };
        self.store.platform.keys().into_iter().filter_map(section).collect()
    }
}
