//! Records as lines of text, each starting with its id. `docs/storage.md` has the formats.

use std::collections::HashMap;

/// How each of our keys starts. Other sites may share this origin.
pub const OUR_KEYS: &str = "palpite.";

/// One kind of record: where it is kept, how it is read, and how two of them merge.
pub struct Collection {
    pub key: &'static str,
    pub check: fn(&str) -> Result<(), LineError>,
    /// Whether a new line takes the place of an old one with the same id.
    pub replaces: fn(new: &str, old: &str) -> bool,
}

impl Collection {
    /// A collection of free text looked up by id. Every line is valid, and a new line replaces the
    /// old.
    pub const fn of_notes(key: &'static str) -> Self {
        Self {
            key,
            check: |_| Ok(()),
            replaces: |_, _| true,
        }
    }
}

/// Why this release cannot read a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    /// A later release wrote it. It is kept where it is, and exported.
    Later,
    Damaged,
}

impl LineError {
    /// Classifies a line of an unknown kind. It counts as a later release's record if it has a
    /// well-formed id and contains a digit, and as damaged otherwise.
    pub fn foreign(line: &str) -> Self {
        let is_plain = |id: &str| {
            id.starts_with(|c: char| c.is_ascii_lowercase())
                && id
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
        };
        let has_id = line.split_once(' ').is_some_and(|(id, _)| is_plain(id));
        let is_record = has_id && line.contains(|c: char| c.is_ascii_digit());
        if is_record {
            Self::Later
        } else {
            Self::Damaged
        }
    }
}

/// Lines of one collection, merged by id.
pub struct Merged<'a> {
    collection: &'a Collection,
    lines: Vec<&'a str>,
    places: HashMap<&'a str, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Added,
    Replaced,
    Known,
}

impl<'a> Merged<'a> {
    pub fn new(collection: &'a Collection, body: &'a str) -> Self {
        let mut merged = Self {
            collection,
            lines: Vec::new(),
            places: HashMap::new(),
        };
        merged.add_all(body);
        merged
    }

    pub fn add_all(&mut self, body: &'a str) -> Vec<Merge> {
        lines(body).map(|line| self.add(line)).collect()
    }

    pub fn add(&mut self, line: &'a str) -> Merge {
        let place = self.place_of(line);
        let Some(old) = self.lines.get_mut(place) else {
            self.lines.push(line);
            return Merge::Added;
        };
        if *old == line || !(self.collection.replaces)(line, old) {
            return Merge::Known;
        }
        *old = line;
        Merge::Replaced
    }

    /// Finds the index for `line` by its id. An unreadable line is keyed by its whole text instead,
    /// so it never replaces another or is replaced. Decoding is slow, so it runs only when ids
    /// collide.
    fn place_of(&mut self, line: &'a str) -> usize {
        let id = id_of(line);
        let end = self.lines.len();
        let is_unread = |line| (self.collection.check)(line).is_err();
        let place = *self.places.entry(id).or_insert(end);
        match self.lines.get(place) {
            Some(&old) if old == line => place,
            Some(_) if is_unread(line) => *self.places.entry(line).or_insert(end),
            Some(&old) if is_unread(old) => {
                self.places.extend([(old, place), (id, end)]);
                end
            }
            _ => place,
        }
    }

    pub fn body(&self) -> String {
        join(self.lines.iter().copied())
    }
}

pub fn lines(body: &str) -> impl Iterator<Item = &str> {
    body.lines().filter(|line| !line.is_empty())
}

pub fn join<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}

pub fn filter(body: &str, keep: &dyn Fn(&str) -> bool) -> String {
    join(lines(body).filter(|line| keep(line)))
}

pub fn id_of(line: &str) -> &str {
    line.split_once(' ').map_or(line, |(id, _)| id)
}

/// What follows the id.
pub fn rest_of(line: &str) -> &str {
    line.split_once(' ').map_or("", |(_, rest)| rest)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;

    /// Lines such as `a 1`; the higher score stays.
    const SCORES: Collection = Collection {
        key: "scores",
        check: |line| {
            rest_of(line)
                .parse::<u8>()
                .map(drop)
                .map_err(|_| LineError::Later)
        },
        replaces: |new, old| new > old,
    };

    #[test]
    fn each_line_says_what_became_of_it() {
        use Merge::*;
        let mut merged = Merged::new(&SCORES, "a 5\r\n\nb 5\n");
        let outcomes = ["a 4", "b 6", "c 1", "c 1", "a ?", "a ?"].map(|line| merged.add(line));
        assert_eq!(outcomes, [Known, Replaced, Added, Known, Added, Known]);
        assert_eq!(merged.body(), "a 5\nb 6\nc 1\na ?\n");
    }

    #[test]
    fn only_what_looks_like_a_record_is_a_later_one() {
        assert_eq!(
            LineError::foreign("t1-25 25 1798200000 0 carta:carta"),
            LineError::Later
        );
        for line in ["{oops 1", "t1-25", "not a record", "t{1 2", "9 9"] {
            assert_eq!(LineError::foreign(line), LineError::Damaged, "{line}");
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_merge_keeps_the_best_of_each_id_and_all_it_cannot_read(
            all in prop::collection::vec("[abc] [0-9xy]", 0..12)
        ) {
            let (readable, unread): (Vec<_>, Vec<_>) =
                all.iter().map(String::as_str).partition(|line| (SCORES.check)(line).is_ok());
            let best: BTreeMap<_, _> =
                BTreeSet::from_iter(readable).into_iter().map(|line| (id_of(line), line)).collect();
            let expected = BTreeSet::from_iter(best.into_values().chain(unread));

            let twice = [all.join("\n"), all.join("\n")].join("\n");
            let body = Merged::new(&SCORES, &twice).body();
            let mut merged: Vec<_> = lines(&body).collect();
            merged.sort();
            prop_assert_eq!(merged, Vec::from_iter(expected));
        }
    }

    #[test]
    fn a_filter_keeps_whole_lines() {
        assert_eq!(
            filter("a 1\n\nb 2\nc 3", &|line| id_of(line) != "b"),
            "a 1\nc 3\n"
        );
    }
}
