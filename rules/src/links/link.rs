//! A URL's hash, as messaging apps leave it.

use percent_encoding::percent_decode;

use crate::word::unaccented;
use crate::{Day, DeadEnd};

/// In bytes. Of a longer hash only this much is looked at, to choose the page that refuses it.
pub const HASH_LIMIT: usize = 6000;

/// A hash split at its slashes, without any punctuation, emoji or tracking that a chat app
/// appended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    parts: Vec<String>,
    pub is_too_long: bool,
}

impl Link {
    pub fn new(hash: &str) -> Self {
        let head = &hash.as_bytes()[..hash.len().min(HASH_LIMIT)];
        let decoded = percent_decode(head).decode_utf8_lossy();
        // Tracking parameters start at a `?` or an `&`.
        let path = decoded.split(['?', '&']).next().unwrap_or_default();
        let parts = before_emoji(path)
            .split(['/', '#'])
            .map(|part| part.trim_start().trim_end_matches(is_debris));
        let parts = parts
            .filter(|part| !part.is_empty())
            .map(String::from)
            .collect();
        Self {
            parts,
            is_too_long: hash.len() > HASH_LIMIT,
        }
    }

    /// Moves past the next parts if they are those of `path`, in any case and with any accents.
    pub fn skip(&mut self, path: &str) -> bool {
        let count = path.split_terminator('/').count();
        let next = self.parts.iter().take(count).map(|part| unaccented(part));
        let is_there = next.eq(path.split_terminator('/'));
        if is_there {
            self.parts.drain(..count);
        }
        is_there
    }

    /// Adds an empty part if none remains, so a link cut right after a slash is reported as cut.
    pub(super) fn note_cut(&mut self) {
        if self.parts.is_empty() {
            self.parts.push(String::new());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    fn take(&mut self) -> Option<String> {
        (!self.is_empty()).then(|| self.parts.remove(0))
    }

    /// The next part as a code, which has no spaces of its own.
    pub fn take_code(&mut self) -> Option<String> {
        Some(self.take()?.split_whitespace().collect())
    }

    /// What follows `diaria`: a day, or none for today's.
    pub fn take_day(&mut self) -> Result<Option<Day>, DeadEnd> {
        let day = self
            .take()
            .map(|part| Day::parse(&part).ok_or(DeadEnd::BadDay));
        day.transpose()
    }
}

/// Chats take an emoji at a link's end, and any text after it, for part of the link.
fn before_emoji(path: &str) -> &str {
    let is_emoji = |character| matches!(character, '©' | '®' | '\u{2100}'..='\u{32ff}' | '\u{fe0f}' | '\u{1f000}'..);
    // A keycap emoji begins with an ordinary character, such as a digit, which must be removed too.
    let path = match path.split_once('\u{20e3}') {
        Some((before, _)) => {
            let mut before = before.trim_end_matches('\u{fe0f}').chars();
            before.next_back();
            before.as_str()
        }
        None => path,
    };
    path.split(is_emoji).next().unwrap_or_default()
}

fn is_debris(character: char) -> bool {
    let is_typographic = matches!(character, '\u{2000}'..='\u{206f}' | '»' | '\u{feff}');
    character.is_ascii_punctuation() || character.is_whitespace() || is_typographic
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_messaging_apps_add_makes_no_difference() {
        for hash in [
            "#/a/7.",
            "#/a/7)…",
            "#/a/7==",
            "#/a/7%20",
            "#/ a / 7",
            "#a//7/",
            "#/a/7&fbclid=x/8",
            "#/a/7?via=chat",
            "#%2Fa%2F%37",
            "#/a/#7",
            "#/a/7”,\u{200b}",
            "#/a/7%F0%9F%98%80",
            "#/a/7!❤️👩🏽‍💻kkk",
            "#/a/71️⃣",
        ] {
            assert_eq!(Link::new(hash), Link::new("#/a/7"), "{hash}");
        }
    }

    #[test]
    fn keywords_take_any_case_and_accents() {
        for hash in ["#/AEIOU", "#/áêíõú", "#/ÀÉÍÓÜ", "#/a%CC%81eiou"] {
            assert!(Link::new(hash).skip("aeiou"), "{hash}");
        }
        let mut other = Link::new("#/aeious");
        assert!(!other.skip("aeiou"));
        assert_eq!(other.take().unwrap(), "aeious");
    }

    #[test]
    fn a_day_that_cannot_be_read_is_never_another_day() {
        assert_eq!(Link::new("#/").take_day(), Ok(None));
        assert_eq!(Link::new("#/01").take_day(), Ok(Some(Day(1))));
        for part in ["0", "-7", "7.5", "1 2", "ontem", "７", "99999999999"] {
            assert_eq!(Link::new(part).take_day(), Err(DeadEnd::BadDay), "{part}");
        }
    }

    #[test]
    fn the_limit_is_the_stated_one() {
        let lengths = [6000, 6001].map(|length| Link::new(&"/".repeat(length)).is_too_long);
        assert_eq!(lengths, [false, true]);
    }
}
