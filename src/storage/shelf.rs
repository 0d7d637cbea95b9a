//! The stored text: a version line, then one record a line, each starting with its id.

use std::collections::HashMap;

const HEADER: &str = "palpite 1\n";

/// One storage key, and the rules for its lines.
pub struct Shelf {
    pub key: &'static str,
    pub is_valid: fn(&str) -> bool,
    /// Whether a new line takes the place of an old one with the same id.
    pub replaces: fn(new: &str, old: &str) -> bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub replaced: usize,
}

impl Shelf {
    /// Lays `earlier` and then `incoming` over `body`, and counts what `incoming` changed.
    /// An unreadable line is never written over.
    pub(super) fn merge(&self, body: &str, earlier: &[&str], incoming: &[&str]) -> (String, Tally) {
        let mut merged: Vec<&str> = lines(body).collect();
        let mut places = HashMap::with_capacity(merged.len());
        for (place, line) in merged.iter().enumerate() {
            places.insert(id_of(line), place);
        }

        let mut tally = Tally::default();
        for batch in [earlier, incoming] {
            tally = Tally::default();
            for &line in batch {
                match places.get(id_of(line)).map(|&place| &mut merged[place]) {
                    Some(old) if *old == line => {}
                    Some(old) if (self.is_valid)(old) => {
                        if (self.replaces)(line, old) {
                            *old = line;
                            tally.replaced += 1;
                        }
                    }
                    _ => {
                        places.insert(id_of(line), merged.len());
                        merged.push(line);
                        tally.added += 1;
                    }
                }
            }
        }
        (join(&merged), tally)
    }
}

/// The records of a stored value, or `None` if a newer release wrote it. A damaged version line
/// is left in, as one more unreadable record, so that the lines after it are not lost.
pub fn open(mut value: String) -> Option<String> {
    let version = lines(&value).next().and_then(|line| line.strip_prefix("palpite "));
    if version.and_then(|version| version.parse::<usize>().ok()) > Some(1) {
        return None;
    }
    if value.starts_with(HEADER) {
        value.drain(..HEADER.len());
    }
    Some(value)
}

pub fn seal(body: &str) -> String {
    [HEADER, body].concat()
}

pub fn lines(body: &str) -> impl Iterator<Item = &str> {
    body.split('\n').filter(|line| !line.is_empty())
}

pub fn join(lines: &[&str]) -> String {
    let mut body = String::new();
    lines.iter().for_each(|line| body.extend([line, "\n"]));
    body
}

pub fn filter(body: &str, keep: &dyn Fn(&str) -> bool) -> String {
    join(&lines(body).filter(|line| keep(line)).collect::<Vec<_>>())
}

pub fn id_of(line: &str) -> &str {
    line.split_once(' ').map_or(line, |(id, _)| id)
}
