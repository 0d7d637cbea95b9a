//! Which collections are exported, and under which names.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::collection::{Collection, OUR_KEYS, rest_of};
use crate::links::RIVALS;
use crate::migration::PLAIN_ROUNDS_KEY;
use crate::stats::BALANCES;
use crate::turma::TURMAS;
use crate::{AnyGame, number, settings, word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionKind {
    Results,
    OpenDailies,
    Balances,
    Spellings,
    Turmas,
}

pub const SECTIONS: [(&str, &Collection, SectionKind); 9] = [
    ("words", &word::RESULTS, SectionKind::Results),
    ("number.rounds", &number::RESULTS, SectionKind::Results),
    ("number.losses", &number::LOSSES, SectionKind::Results),
    ("word.open", &word::OPEN, SectionKind::OpenDailies),
    ("number.open", &number::OPEN, SectionKind::OpenDailies),
    ("brought", &BALANCES, SectionKind::Balances),
    ("word.spellings", &word::SPELLINGS, SectionKind::Spellings),
    ("word.losses", &word::GIVEN_UP, SectionKind::Results),
    ("turmas", &TURMAS, SectionKind::Turmas),
];

/// One line: `sections`, then the unknown sections of imported files, as a JSON object.
pub const LATER: Collection = Collection::of_notes("palpite.later");

const UNEXPORTED_KEYS: [&str; 7] = [
    LATER.key,
    RIVALS.key,
    PLAIN_ROUNDS_KEY,
    settings::SETTINGS.key,
    settings::NOTES.key,
    word::DRAFTS.key,
    number::WITNESS_NOTES.key,
];

impl SectionKind {
    /// Of open games only dailies under way are exported. A free game would replace the other
    /// device's.
    pub fn carries(self, line: &str) -> bool {
        self != Self::OpenDailies
            || AnyGame::decode(rest_of(line))
                .is_none_or(|game| game.mode().is_daily() && game.score().is_under_way())
    }
}

/// The section for a key of storage, if it is of a collection that only a later release knows.
pub fn later_section(key: &str) -> Option<&str> {
    let name = key.strip_prefix(OUR_KEYS)?;
    let is_ours = UNEXPORTED_KEYS.contains(&key)
        || matches!(name, "app" | "version" | "numbers")
        || SECTIONS
            .iter()
            .any(|(section, collection, _)| *section == name || collection.key == key);
    (!is_ours).then_some(name)
}

/// Merges unknown sections. Lists are joined, and any other `new` value replaces the `old`.
pub fn merge_sections(old: &mut Map<String, Value>, new: Map<String, Value>) {
    for (name, value) in new {
        match (old.entry(name).or_insert(Value::Null), value) {
            (Value::Array(old), Value::Array(mut new)) => {
                let mut known: HashSet<_> = old.iter().map(Value::to_string).collect();
                new.retain(|item| known.insert(item.to_string()));
                old.extend(new);
            }
            (Value::Object(old), Value::Object(new)) => merge_sections(old, new),
            (old, new) => *old = new,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn unknown_sections_merge_without_losing_or_doubling_an_item() {
        let [mut kept, new, both] = [
            json!({"a": [1, 2], "b": {"x": 1}, "c": 1}),
            json!({"a": [2, 3], "b": {"y": 2}, "c": 2, "d": []}),
            json!({"a": [1, 2, 3], "b": {"x": 1, "y": 2}, "c": 2, "d": []}),
        ]
        .map(|sections| sections.as_object().unwrap().clone());
        merge_sections(&mut kept, new);
        assert_eq!(kept, both);
    }

    #[test]
    fn only_dailies_under_way_leave_the_open_collections() {
        for (line, is_carried) in [
            ("d1-5 d1-5 5 9 0 termo:aulas", true),
            ("d1-5 d1-5 5 9 0 termo:termo", false),
            ("d1-5 d1-5 5 0 0 termo:", false),
            ("r1 r7 5 9 0 termo:aulas", false),
            ("t1 t1-5 5 9", true),
            ("d5 d5 5 9 - 300 9 7:1", true),
            ("n300 n1-1 5 9 api 300 0 7:1", false),
        ] {
            assert_eq!(SectionKind::OpenDailies.carries(line), is_carried, "{line}");
        }
    }

    #[test]
    fn our_keys_and_names_are_told_from_a_later_releases() {
        assert_eq!(later_section("palpite.medals"), Some("medals"));
        for name in ["brought", "notes", "number.results", "app", "words"] {
            assert_eq!(later_section(&format!("palpite.{name}")), None);
        }
        assert_eq!(later_section("medals"), None);
    }
}
