//! JSON that a mail or a chat has broken across lines. A break may or may not have taken the place
//! of a space, so a record is taken only if exactly one way of joining it is valid.

use serde_json::{Map, Value};

use super::export::{SECTIONS, Section};
use crate::number::Round;
use crate::saved_game::SavedGame;
use crate::word::Game;
use crate::{number, word};

/// Stands for a break inside a string. No record has it.
const BREAK: char = '\u{e000}';
/// Each doubles the ways to try.
const MOST_BREAKS: usize = 8;

/// Text that starts at a `{`, without quoting marks and headings, and with its strings' breaks marked.
pub(super) fn mark_breaks(text: &str) -> String {
    let text = text.replace(['“', '”'], "\"").replace('\u{a0}', " ");
    let lines =
        text.lines().map(|line| without_heading(line.trim_start_matches(['>', ' '])).trim());
    let (mut marked, mut is_in_string) = (String::new(), false);
    for line in lines.filter(|line| !line.is_empty()) {
        marked.extend(is_in_string.then_some(BREAK));
        marked += line;
        is_in_string ^= line.matches('"').count() % 2 == 1;
    }
    marked
}

/// Copied messages start `[27/12/2026, 10:52] Ana: `, `27/12/2026 10:52 - Ana: `, or with a line
/// `Ana, [27/12/2026 10:52]`. No record has a date in it.
fn without_heading(line: &str) -> &str {
    let end = line.find(']').into_iter().chain(line.find(" - ")).min();
    let (stamp, rest) = line.split_at(end.unwrap_or(0));
    let is_stamp = stamp.contains(':') && stamp.contains(['/', '.']) && !stamp.contains('"');
    if is_stamp { rest.split_once(": ").map_or("", |(_, message)| message) } else { line }
}

/// Mends the marked breaks, and counts the records that it has to leave out.
pub(super) fn rejoin(object: Map<String, Value>) -> (Map<String, Value>, usize) {
    let mut left_out = 0;
    let mend = |(name, mut value): (String, Value)| {
        let name = name.replace(BREAK, "");
        let section = SECTIONS.iter().find(|section| section.name == name);
        match &mut value {
            Value::String(text) => *text = text.replace(BREAK, ""),
            Value::Array(records) => records.retain_mut(|record| {
                let Some(broken) = record.as_str().filter(|text| text.contains(BREAK)) else {
                    return true;
                };
                let joined = section.and_then(|section| only_way(section, broken));
                left_out += usize::from(joined.is_none());
                joined.map(|joined| *record = joined.into()).is_some()
            }),
            _ => {}
        }
        (name, value)
    };
    (object.into_iter().map(mend).collect(), left_out)
}

fn only_way(section: &Section, broken: &str) -> Option<String> {
    let mut parts = broken.split(BREAK);
    let first = parts.next().filter(|_| parts.clone().count() <= MOST_BREAKS)?;
    let ways = parts.fold(vec![first.to_string()], |ways, part| {
        ways.iter().flat_map(|way| [format!("{way}{part}"), format!("{way} {part}")]).collect()
    });
    let mut valid = ways.into_iter().filter(|line| line.trim() == line && is_valid(section, line));
    valid.next().filter(|_| valid.next().is_none())
}

/// Reading allows fields that it does not know, which here would be the rest of a broken one. So a
/// game must be just as it is written.
fn is_valid(section: &Section, line: &str) -> bool {
    let rewritten = match section.name {
        "words" | "word.losses" => Game::decode_result(line).map(|game| game.encode()),
        "word.open" => Game::decode_open(line).map(|game| game.encode_open()),
        "number.rounds" | "number.losses" => Round::decode_result(line).map(|round| round.encode()),
        "number.open" => Round::decode_open(line).map(|round| round.encode_open()),
        "numbers" => {
            return number::decode_plain(line).is_ok_and(|round| {
                line.splitn(4, ' ').last() == Some(&round.moves().replace(',', " "))
            });
        }
        "word.spellings" => {
            return word::decode_spellings(line)
                .is_ok_and(|it| line.split_once(' ').is_some_and(|(_, words)| words == it.text()));
        }
        _ => return (section.shelf.check)(line).is_ok(),
    };
    rewritten.is_ok_and(|rewritten| rewritten == line)
}
