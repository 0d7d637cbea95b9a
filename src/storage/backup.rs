//! Taking the history to another device.

use rules::collection::{Unread, rest_of};
use rules::transfer::{
    Export, Holds, ImportReport, LATER, SECTIONS, Section, is_known_key, is_reserved,
    merge_sections,
};
use rules::turma::Membership;
use rules::{collection, number, word};
use serde_json::{Map, Value};

use super::Store;
use super::raw::{ASIDE, records_of};

use super::erasing::OUR_KEYS;

impl Store {
    pub fn export(self) -> Export {
        let lines = SECTIONS.map(|section| {
            let mut lines = Vec::new();
            self.visit(section.collection, "", &mut |line| {
                let verdict = (section.collection.check)(line);
                if verdict != Err(Unread::Damaged) && section.carries(line) {
                    lines.push(line.to_string());
                }
                verdict
            });
            lines
        });
        Export {
            lines,
            unknown: merge_sections(self.imported_unknown(), self.stored_unknown()),
        }
    }

    pub fn import(self, mut file: Export) -> ImportReport {
        for line in file
            .lines
            .iter_mut()
            .flatten()
            .filter(|line| !line.is_ascii())
        {
            *line = self.platform.device().normalize(line);
        }
        let here = self.export().results();
        let there = file.results();
        let mut imported = ImportReport::new(&here, &there);
        let is_finished = |line: &str| {
            [&here, &there]
                .iter()
                .any(|it| it.contains_key(collection::id_of(line)))
        };
        for open in [&word::OPEN, &number::OPEN] {
            self.retain(open, &|line| {
                !(line.starts_with(['c', 'd']) && is_finished(line))
            });
        }

        for (section, lines) in SECTIONS.iter().zip(&file.lines) {
            let is_stale = |line: &str| section.holds == Holds::OpenDailies && is_finished(line);
            let lines = lines.iter().map(String::as_str);
            let lines =
                Vec::from_iter(lines.filter(|line| section.carries(line) && !is_stale(line)));
            if section.holds == Holds::Turmas {
                self.import_turmas(section, &lines, &mut imported);
            } else if !lines.is_empty() {
                let receipt = self.put(section.collection, &lines);
                for (line, merge) in lines.iter().zip(receipt.merges) {
                    imported.count(section, line, merge);
                }
                imported.is_unsaved |= !receipt.is_stored;
            }
        }
        self.announce_change();
        if !file.unknown.is_empty() {
            let sections = Value::Object(merge_sections(self.imported_unknown(), file.unknown));
            let receipt = self.put(&LATER, &[&format!("sections {sections}")]);
            imported.is_unsaved |= !receipt.is_stored;
        }
        imported
    }

    /// Each device's line of a turma may have results that the other lacks, so lines are merged.
    fn import_turmas(self, section: &Section, lines: &[&str], imported: &mut ImportReport) {
        for &line in lines {
            match Membership::decode(line).map(|turma| self.turmas().merge(turma)) {
                Ok(Ok(merge)) => imported.count(section, line, merge),
                Ok(Err(_)) => imported.turmas_left_out += 1,
                Err(_) => _ = self.put(section.collection, &[line]),
            }
        }
    }

    /// Sections of files from a later release.
    fn imported_unknown(self) -> Map<String, Value> {
        let read = |line: &str| serde_json::from_str(rest_of(line)).or(Err(Unread::Later));
        self.find(&LATER, "sections", read).unwrap_or_default()
    }

    /// Collections that a later release left on this device.
    fn stored_unknown(self) -> Map<String, Value> {
        let section = |key: String| {
            let name = key
                .strip_prefix(OUR_KEYS)
                .filter(|name| !is_reserved(name))?;
            let is_unknown = !is_known_key(&key) && !key.ends_with(ASIDE);
            let body = records_of(
                self.platform
                    .storage()
                    .read(is_unknown.then_some(&key)?)
                    .ok()?,
            )?;
            Some((name.to_string(), collection::lines(&body).collect()))
        };
        self.platform
            .storage()
            .keys()
            .into_iter()
            .filter_map(section)
            .collect()
    }
}
