//! The word lists: what may be guessed, what may be drawn, and how each word is spelled.

use super::letters::{LENGTH, Letter, Word, upper};
use super::schedule::POOL_STEP;

/// A word's lower-case letters in Latin-1, which has every accent of Portuguese.
type Spelling = [u8; LENGTH];

#[derive(Debug, PartialEq)]
pub struct Lexicon {
    /// In the order of their plain words.
    accepted: Vec<Spelling>,
    answers: Vec<Word>,
    daily: Vec<Word>,
}

impl Lexicon {
    /// Reads the accepted words, the answers and the daily pool, with a blank line between lists.
    pub fn parse(text: &str) -> Option<Self> {
        let [accepted, answers, daily] = unpack(text)?.try_into().ok()?;
        let words = |list: Vec<Spelling>| list.iter().map(plain).collect::<Option<Vec<_>>>();
        let (answers, daily) = (words(answers)?, words(daily)?);
        let is_whole = answers.len() >= POOL_STEP && !daily.is_empty();
        (is_whole && daily.len().is_multiple_of(POOL_STEP)).then_some(Self {
            accepted,
            answers,
            daily,
        })
    }

    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    pub fn daily_pool(&self) -> &[Word] {
        &self.daily
    }

    pub fn accepts(&self, word: Word) -> bool {
        self.find(word).is_some()
    }

    /// With its accents. A saved word that has left the list is shown without them.
    pub fn spell(&self, word: Word) -> [char; LENGTH] {
        match self.find(word) {
            Some(spelling) => spelling.map(char::from),
            None => word.letters().map(Letter::to_char),
        }
    }

    pub fn in_capitals(&self, word: Word) -> String {
        self.spell(word).into_iter().map(upper).collect()
    }

    fn find(&self, word: Word) -> Option<Spelling> {
        let index = self.accepted.binary_search_by_key(&Some(word), plain).ok()?;
        Some(self.accepted[index])
    }
}

fn plain(spelling: &Spelling) -> Option<Word> {
    Word::from_chars(spelling.iter().copied().map(char::from))
}

/// A line shorter than a word takes its first letters from the word before.
fn unpack(text: &str) -> Option<Vec<Vec<Spelling>>> {
    let mut lists = vec![Vec::new()];
    let mut spelling = [0; LENGTH];
    for line in text.lines() {
        if line.is_empty() {
            lists.push(Vec::new());
            continue;
        }
        let mut position = LENGTH;
        for letter in line.chars().rev() {
            position = position.checked_sub(1)?;
            spelling[position] = u8::try_from(letter).ok()?;
        }
        lists.last_mut()?.push(spelling);
    }
    Some(lists)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{WORD_LISTS, lexicon, word};

    #[test]
    fn the_lists_are_large_sorted_and_consistent() {
        let lexicon = lexicon();
        assert!(lexicon.accepted.len() >= 18_200 && lexicon.answers.len() >= 1_400);
        let accepted: Vec<_> = lexicon.accepted.iter().map(|word| plain(word).unwrap()).collect();
        for list in [&accepted, &lexicon.answers, &lexicon.daily] {
            assert!(list.is_sorted_by(|a, b| a < b));
            assert!(list.iter().all(|&word| lexicon.accepts(word)));
        }
        for answer in include_str!("../../../data/answers.txt").lines() {
            assert_eq!(String::from_iter(lexicon.spell(word(answer))), answer);
        }
    }

    #[test]
    fn accepts_plurals_verbs_and_loanwords() {
        for shown in ["AULAS", "REAJO", "ATIRE", "VOCÊS", "EMAIL", "MAÇÃS", "FARAÓ", "BARÃO"] {
            assert!(lexicon().accepts(word(shown)));
            assert_eq!(lexicon().in_capitals(word(shown)), shown);
        }
        assert!(!lexicon().accepts(word("abcde")));
    }

    #[test]
    fn a_short_line_continues_the_word_before() {
        assert_eq!(unpack("carro\nta\nsal\n\nforça"), unpack("carro\ncarta\ncasal\n\nforça"));
    }

    #[test]
    fn anything_else_is_refused() {
        assert_eq!(Lexicon::parse("<!doctype html>"), None);
        assert_eq!(Lexicon::parse(WORD_LISTS.strip_suffix("zumbi\n").unwrap()), None);
        let dozen = "carta\n".repeat(POOL_STEP);
        assert!(Lexicon::parse(&[&*dozen; 3].join("\n")).is_some());
        for lists in [
            &[&*dozen, &dozen][..],
            &[&dozen, &dozen, &dozen, &dozen],
            &[&dozen, "carta\n", &dozen],
            &[&dozen, &dozen, ""],
            &["cartas\n", &dozen, &dozen],
            &["cartā\n", &dozen, &dozen],
            &[&dozen, &dozen.replace('t', "7"), &dozen],
        ] {
            assert_eq!(Lexicon::parse(&lists.join("\n")), None, "{lists:?}");
        }
    }
}
