//! Letters and words. Accents and the cedilla matter for showing a word, never for playing it.

use derive_more::{Debug, Display};

pub const LENGTH: usize = 5;

/// Each combining mark, the plain letters that take it, and what they become.
const ACCENTS: [(char, &str, &str); 6] = [
    ('\u{300}', "aeiou", "àèìòù"),
    ('\u{301}', "aeiou", "áéíóú"),
    ('\u{302}', "aeiou", "âêîôû"),
    ('\u{303}', "aon", "ãõñ"),
    ('\u{308}', "aeiou", "äëïöü"),
    ('\u{327}', "c", "ç"),
];

// In Latin-1, as in ASCII, one bit tells the cases apart. That spares the wasm Unicode's tables.
const CASE_BIT: u8 = 0x20;

pub fn lower(letter: char) -> char {
    match letter {
        'A'..='Z' | 'À'..='Ö' | 'Ù'..='Ü' => char::from(letter as u8 | CASE_BIT),
        other => other,
    }
}

pub fn upper(letter: char) -> char {
    match letter {
        'a'..='z' | 'à'..='ö' | 'ù'..='ü' => char::from(letter as u8 & !CASE_BIT),
        other => other,
    }
}

/// `letter` with a combining mark, as one character.
pub fn compose(letter: char, mark: char) -> Option<char> {
    let (_, plain, accented) = ACCENTS.iter().find(|(known, ..)| *known == mark)?;
    accented
        .chars()
        .nth(plain.chars().position(|candidate| candidate == letter)?)
}

/// In lower case, and without accents.
pub fn unaccented(text: &str) -> String {
    let plain = |character| Letter::fold(character).map_or(character, Letter::to_char);
    text.chars()
        .filter(|it| !matches!(it, '\u{300}'..='\u{36f}'))
        .map(plain)
        .collect()
}

/// A to Z. It is displayed as a capital, as players see letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", upper(self.to_char()))]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = 26;

    /// Takes either case, with or without an accent.
    pub fn fold(character: char) -> Option<Self> {
        let plain = match lower(character) {
            plain @ 'a'..='z' => plain,
            accented => ACCENTS.iter().find_map(|(_, plain, forms)| {
                plain
                    .chars()
                    .nth(forms.chars().position(|form| form == accented)?)
            })?,
        };
        Some(Self(plain as u8 - b'a'))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn to_char(self) -> char {
        char::from(b'a' + self.0)
    }
}

/// Five letters with no accents, five bits each, so that words compare as alphabetical integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[debug("{}", Self::join(&[*self]))]
pub struct Word(u32);

impl Word {
    pub fn from_chars(mut characters: impl Iterator<Item = char>) -> Option<Self> {
        let mut bits = 0;
        for _ in 0..LENGTH {
            bits = bits << 5 | u32::from(Letter::fold(characters.next()?)?.0);
        }
        characters.next().is_none().then_some(Self(bits))
    }

    /// Reads plain lower-case words with nothing between them, as saves and links hold them.
    pub fn split(joined: &str) -> Option<Vec<Self>> {
        let (plain_words, []) = joined.as_bytes().as_chunks::<LENGTH>() else {
            return None;
        };
        let mut words = Vec::with_capacity(plain_words.len());
        for plain in plain_words {
            let mut bits = 0;
            for &byte in plain {
                let b'a'..=b'z' = byte else { return None };
                bits = bits << 5 | u32::from(byte - b'a');
            }
            words.push(Self(bits));
        }
        Some(words)
    }

    pub fn join(words: &[Self]) -> String {
        words
            .iter()
            .flat_map(|word| word.letters())
            .map(Letter::to_char)
            .collect()
    }

    pub fn letter(self, position: usize) -> Letter {
        Letter((self.0 >> (5 * (LENGTH - 1 - position)) & 0b11111) as u8)
    }

    pub fn letters(self) -> [Letter; LENGTH] {
        std::array::from_fn(|position| self.letter(position))
    }

    pub fn count(self, letter: Letter) -> usize {
        (0..LENGTH)
            .filter(|&position| self.letter(position) == letter)
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_case_make_no_difference() {
        for text in ["maçãs", "MAÇÃS", "MaCáS"] {
            assert_eq!(
                Word::join(&[Word::from_chars(text.chars()).unwrap()]),
                "macas"
            );
        }
        for text in ["", "maca", "macaco", "mac4s", "ma×as", "маças"] {
            assert_eq!(Word::from_chars(text.chars()), None, "{text}");
        }
    }

    #[test]
    fn case_changes_agree_with_unicode() {
        for letter in ('\0'..='\u{24f}').filter(|&letter| Letter::fold(letter).is_some()) {
            assert!(letter.to_uppercase().eq([upper(letter)]), "{letter}");
            assert!(letter.to_lowercase().eq([lower(letter)]), "{letter}");
        }
    }
}
