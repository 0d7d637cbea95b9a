//! Taking the history to another device.

use std::collections::HashSet;

use leptos::prelude::*;
use rules::AnyGame;
use rules::collection::{self, LineError, id_of, rest_of};
use rules::transfer::{
    Export, ImportReport, LATER, SECTIONS, SectionKind, later_section, merge_sections,
};
use rules::turma::Membership;
use serde_json::{Map, Value};

use super::raw::{ASIDE, records_of};
use super::{Store, migrate_records};

pub fn export(store: Store) -> Export {
    migrate_records(store);
    let lines = SECTIONS.map(|(_, collection, kind)| {
        // A later release's lines are exported too.
        let mut lines = store.read(collection, "", |line| match (collection.check)(line) {
            Err(LineError::Damaged) => Err(LineError::Damaged),
            _ => Ok(line.to_string()),
        });
        lines.retain(|line| kind.carries(line));
        lines
    });
    let mut unknown = imported_unknown(store);
    merge_sections(&mut unknown, stored_unknown(store));
    Export { lines, unknown }
}

pub fn import(store: Store, file: Export) -> ImportReport {
    let here = store.results("");
    let there = file.results();
    let mut report = ImportReport::new(&here, &there);
    let finished: HashSet<_> = here.iter().chain(&there).map(AnyGame::id).collect();
    // The slots of dailies and challenges are their ids.
    let is_stale = |line: &str| line.starts_with(['c', 'd']) && finished.contains(id_of(line));

    for ((_, collection, kind), mut lines) in SECTIONS.into_iter().zip(file.lines) {
        if kind == SectionKind::OpenDailies {
            store.retain(collection, &|line| !is_stale(line));
            lines.retain(|line| kind.carries(line) && !is_stale(line));
        }
        if kind == SectionKind::Turmas {
            lines.retain(|line| !import_turma(store, line, &mut report));
        }
        if !lines.is_empty() {
            let body = store.platform.device().normalize(&lines.join("\n"));
            let receipt = store.put(collection, &body);
            for (line, merge) in lines.iter().zip(receipt.merges) {
                report.count(kind, line, merge);
            }
            report.is_unsaved |= !receipt.is_stored;
        }
    }
    store.changed.notify();

    if !file.unknown.is_empty() {
        let mut unknown = imported_unknown(store);
        merge_sections(&mut unknown, file.unknown);
        let line = format!("sections {}", Value::Object(unknown));
        report.is_unsaved |= !store.put(&LATER, &line).is_stored;
    }
    report
}

/// Each device's line of a turma may have results that the other lacks, so the two are merged.
/// Says whether the line could be read.
fn import_turma(store: Store, line: &str, report: &mut ImportReport) -> bool {
    match Membership::decode(line).map(|turma| store.turmas().merge(turma)) {
        Ok(Ok(merge)) => report.count(SectionKind::Turmas, line, merge),
        Ok(Err(_)) => report.turmas_left_out += 1,
        Err(_) => return false,
    }
    true
}

/// Sections of files from a later release.
fn imported_unknown(store: Store) -> Map<String, Value> {
    let read = |line: &str| rest_of(line).parse().or(Err(LineError::Later));
    store.find(&LATER, "sections", read).unwrap_or_default()
}

/// Collections that a later release left on this device.
fn stored_unknown(store: Store) -> Map<String, Value> {
    let storage = store.platform.storage();
    let section = |key: String| {
        let name = later_section(&key).filter(|name| !name.ends_with(ASIDE))?;
        let body = records_of(storage.read(&key)?)?;
        Some((name.into(), collection::lines(&body).collect()))
    };
    storage.keys().into_iter().filter_map(section).collect()
}
