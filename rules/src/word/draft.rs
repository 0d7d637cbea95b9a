//! The row being typed, which is also the text of the field.

use super::letters::{compose, lower};
use super::{LENGTH, Letter, Refusal, Word};

/// Text longer than this is not even shown.
pub const PASTE_LIMIT: usize = 200;
/// An empty tile, in the field's text.
const GAP: char = ' ';

/// One change to the field, as the browser reports it.
pub struct Edit<'a> {
    pub before_caret: &'a str,
    pub after_caret: &'a str,
    /// What was just inserted, where known: it tells a sixth key from six pasted letters.
    pub inserted: &'a str,
    /// It came from a keyboard that composes whole words, and so counts as one key after another.
    pub is_composed: bool,
}

impl Edit<'_> {
    pub fn is_over_limit(&self) -> bool {
        self.before_caret
            .chars()
            .chain(self.after_caret.chars())
            .nth(PASTE_LIMIT)
            .is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    text: Vec<char>,
    /// The tile that the next letter goes to, or [`LENGTH`] for none.
    cursor: usize,
}

/// What the keyboard, on screen or not, can do to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(char),
    Backspace,
    Clear,
    MoveTo(usize),
}

impl Key {
    /// What the on-screen keys that are not letters stand for, as their `value`.
    pub const BACKSPACE: char = '⌫';
    pub const CLEAR: char = '⌧';

    pub fn from_value(value: char) -> Self {
        match value {
            Self::BACKSPACE => Self::Backspace,
            Self::CLEAR => Self::Clear,
            letter => Self::Letter(letter),
        }
    }
}

impl Draft {
    pub fn from_text(text: &str) -> Self {
        let mut draft = Self {
            text: normalize(text),
            cursor: 0,
        };
        draft.move_to(
            (0..LENGTH)
                .take_while(|&position| draft.tile(position).is_some())
                .count(),
        );
        draft
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Letter(letter) => self.type_letter(letter),
            Key::Backspace => self.backspace(),
            Key::Clear => *self = Self::default(),
            Key::MoveTo(position) => self.move_to(position),
        }
    }

    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn tile(&self, position: usize) -> Option<char> {
        self.text
            .get(position)
            .copied()
            .filter(|&letter| Letter::fold(letter).is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.text.iter().all(|&character| character == GAP)
    }

    pub fn word(&self) -> Option<Word> {
        Word::from_chars(self.text.iter().copied())
    }

    /// This much can be decided before the word lists arrive.
    pub fn to_guess(&self) -> Result<Word, Refusal> {
        self.word().ok_or(self.flaw().unwrap_or(Refusal::TooShort))
    }

    /// Why it cannot be laid out as a row. Such text stays as it came, since cutting it down could
    /// make a different word.
    pub fn flaw(&self) -> Option<Refusal> {
        if !self.text.iter().all(|&character| fits_tile(character)) {
            Some(Refusal::NotLetters)
        } else {
            (self.text.len() > LENGTH).then_some(Refusal::TooLong)
        }
    }

    /// Fills the tile at the cursor and moves to the next gap; in a full row, to the next tile.
    fn type_letter(&mut self, letter: char) {
        if self.cursor >= LENGTH || self.flaw().is_some() || Letter::fold(letter).is_none() {
            return;
        }
        let was_full = self.word().is_some();
        self.put(self.cursor, lower(letter));
        let mut onward = (self.cursor + 1..LENGTH).chain(0..self.cursor);
        let gap = onward.find(|&position| self.tile(position).is_none());
        self.move_to(gap.unwrap_or(if was_full { self.cursor + 1 } else { LENGTH }));
    }

    /// Empties the tile at the cursor or, if it is empty already, the one before.
    fn backspace(&mut self) {
        if self.flaw().is_some() {
            self.text.pop();
            return self.move_to(self.text.len());
        }
        let is_filled = self.tile(self.cursor).is_some();
        let position = if is_filled {
            self.cursor
        } else {
            self.cursor.saturating_sub(1)
        };
        self.put(position, GAP);
        self.move_to(position);
    }

    fn move_to(&mut self, position: usize) {
        self.cursor = position.min(LENGTH);
        if self.flaw().is_none() {
            // The field's caret can only stand where there is text.
            let filled = self
                .text
                .iter()
                .rposition(|&tile| tile != GAP)
                .map_or(0, |last| last + 1);
            self.text.resize(filled.max(self.cursor), GAP);
        }
    }

    /// A field inserts and closes up, while a row overwrites and leaves gaps. This works out what
    /// the browser did to the text, and does the same to the row.
    pub fn edited(&self, edit: &Edit) -> Self {
        let before = normalize(edit.before_caret);
        let after = normalize(edit.after_caret);
        let as_it_came = || Self::unchanged(&[&before[..], &after[..]].concat());
        let old_before = self
            .text
            .strip_suffix(&after[..])
            .filter(|_| self.flaw().is_none());
        let Some(old_before) = old_before else {
            return as_it_came();
        };

        let common = old_before
            .iter()
            .zip(&before)
            .take_while(|(old, new)| old == new)
            .count();
        let start = common.min(before.len().saturating_sub(normalize(edit.inserted).len()));
        let mut draft = self.clone();
        draft.text[start..old_before.len()].fill(GAP);
        draft.move_to(start);

        match &before[start..] {
            &[key] if Letter::fold(key).is_none() => return self.clone(),
            &[key] => draft.type_letter(key),
            keys if edit.is_composed => keys.iter().for_each(|&key| draft.type_letter(key)),
            run => {
                let run = trim(run);
                if start + run.len() > LENGTH || !run.iter().all(|&tile| fits_tile(tile)) {
                    return as_it_came();
                }
                run.iter()
                    .enumerate()
                    .for_each(|(offset, &tile)| draft.put(start + offset, tile));
                draft.move_to(start + run.len());
            }
        }
        draft
    }

    fn unchanged(text: &[char]) -> Self {
        let text = trim(text).to_vec();
        Self {
            cursor: text.len().min(LENGTH),
            text,
        }
    }

    fn put(&mut self, position: usize, tile: char) {
        self.text.resize(self.text.len().max(position + 1), GAP);
        self.text[position] = tile;
    }
}

fn fits_tile(character: char) -> bool {
    character == GAP || Letter::fold(character).is_some()
}

fn trim(mut text: &[char]) -> &[char] {
    while let [GAP, rest @ ..] | [rest @ .., GAP] = text {
        text = rest;
    }
    text
}

/// Lower case, one character a letter, and without the lone accents that dead keys leave.
fn normalize(text: &str) -> Vec<char> {
    let mut characters: Vec<char> = Vec::new();
    for character in text.chars().map(lower) {
        match character {
            '~' | '˜' | '´' | '`' | '^' | 'ˆ' | '¨' | '\u{200b}' | '\u{feff}' => {}
            '\u{300}'..='\u{36f}' => {
                if let Some(last) = characters.last_mut() {
                    *last = compose(*last, character).unwrap_or(*last);
                }
            }
            _ if character.is_whitespace() => characters.push(GAP),
            _ => characters.push(character),
        }
    }
    characters
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// `text` in place of whatever the field held.
    fn pasted(text: &str) -> Edit<'_> {
        Edit {
            before_caret: text,
            after_caret: "",
            inserted: text,
            is_composed: false,
        }
    }

    use crate::arbitrary::{seeded, text_of};

    /// Inserts at the caret, as a text field does.
    fn insert(draft: &Draft, inserted: &str) -> Draft {
        insert_as(draft, inserted, false)
    }

    fn insert_as(draft: &Draft, inserted: &str, is_composed: bool) -> Draft {
        let caret = if draft.flaw().is_some() {
            draft.text.len()
        } else {
            draft.cursor
        };
        let (before, after) = draft.text.split_at(caret);
        let before_caret = &(String::from_iter(before) + inserted);
        draft.edited(&Edit {
            before_caret,
            after_caret: &String::from_iter(after),
            inserted,
            is_composed,
        })
    }

    fn after(insertions: &[&str]) -> Draft {
        insertions
            .iter()
            .fold(Draft::default(), |draft, text| insert(&draft, text))
    }

    #[test]
    fn every_way_to_type_an_accent_gives_five_tiles() {
        let ways: [&[&str]; 6] = [
            &["m", "a", "ç", "ã", "s"],
            &["m", "a", "ç", "~", "ã", "s"],
            &["m", "a", "c", "\u{327}", "a", "\u{303}", "s"],
            &["MAÇÃS"],
            &["MAC\u{327}A\u{303}S"],
            &[" maçãs\u{a0}"],
        ];
        for keys in ways {
            assert_eq!(after(keys).text(), "maçãs", "{keys:?}");
        }
    }

    #[test]
    fn a_sixth_key_and_other_keys_are_ignored() {
        assert_eq!(
            after(&["c", "1", "a", " ", "r", "t", "a", "s"]).text(),
            "carta"
        );
    }

    #[test]
    fn pasted_text_is_never_cut() {
        for (text, flaw) in [("cartas", Refusal::TooLong), ("ca-rt", Refusal::NotLetters)] {
            let over_a_word = pasted(text);
            for draft in [after(&[text]), after(&["carta"]).edited(&over_a_word)] {
                assert_eq!(
                    (draft.text(), draft.flaw(), draft.word()),
                    (text.into(), Some(flaw), None)
                );
            }
        }
        let mut mended = after(&["cartas"]);
        mended.backspace();
        assert_eq!(mended.word(), Word::from_chars("carta".chars()));
    }

    #[test]
    fn the_row_fills_in_any_order() {
        let mut draft = Draft::default();
        draft.move_to(3);
        draft = insert(&insert(&draft, "ã"), "o");
        assert_eq!((draft.text().as_str(), draft.cursor()), ("   ão", 0));
        draft = insert(&draft, "mam");
        assert_eq!(draft.text(), "mamão");

        draft.move_to(0);
        draft = insert(&insert(&draft, "l"), "i");
        assert_eq!((draft.text().as_str(), draft.cursor()), ("limão", 2));
        draft.backspace();
        draft.backspace();
        assert_eq!((draft.text().as_str(), draft.cursor()), ("l  ão", 1));
    }

    #[test]
    fn deleting_in_the_field_leaves_a_gap() {
        let edit = Edit {
            before_caret: "c",
            after_caret: "rta",
            inserted: "",
            is_composed: false,
        };
        assert_eq!(after(&["carta"]).edited(&edit).text(), "c rta");
    }

    #[test]
    fn a_saved_draft_keeps_its_gaps_and_goes_on_at_the_first() {
        let mut draft = Draft::from_text("m  ão");
        assert!(!draft.is_empty());
        "am".chars()
            .for_each(|letter| draft.press(Key::Letter(letter)));
        assert_eq!(draft.text(), "mamão");
        draft.press(Key::Clear);
        draft.press(Key::MoveTo(2));
        assert!(draft.is_empty());
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_composed_word_does_what_its_keys_would(
            placed in "[a ]{5}", cursor in 0..=LENGTH, keys in "[b-z]{1,7} ?",
        ) {
            let mut by_keys = Draft::from_text(&placed);
            by_keys.move_to(cursor);
            let composed = insert_as(&by_keys, &keys, true);
            keys.chars().for_each(|key| by_keys.type_letter(key));
            prop_assert_eq!(composed, by_keys);
        }

        #[test]
        fn any_edits_keep_the_cursor_inside_the_text(
            edits in prop::collection::vec(
                (prop::array::uniform3(text_of(&["a", "Ç", " ", "\u{303}", "", "", ""])), any::<bool>()),
                1..4,
            )
        ) {
            let mut draft = Draft::default();
            for &([ref before_caret, ref after_caret, ref inserted], is_composed) in &edits {
                let edit = Edit { before_caret, after_caret, inserted, is_composed };
                draft = insert(&draft.edited(&edit), inserted);
                draft.backspace();
                prop_assert!(draft.cursor <= draft.text.len().min(LENGTH));
            }
        }
    }

    #[test]
    fn the_paste_limit_is_200_characters() {
        let is_over = |length| pasted(&"ã".repeat(length)).is_over_limit();
        assert_eq!([200, 201].map(is_over), [false, true]);
    }
}
