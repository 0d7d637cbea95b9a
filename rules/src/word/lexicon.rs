//! The word lists: what may be guessed, what may be drawn, and how each word is spelled.

use super::{Boards, LENGTH, Word};

/// The daily pool's fixed size. The pool is last in the file, so a smaller one means a truncated
/// file.
const DAILY_POOL: usize = 1440;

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
        let answers = words(answers)?;
        let daily = words(daily)?;
        let is_whole = text.ends_with('\n') && daily.len() == DAILY_POOL;
        (is_whole && answers.len() >= Boards::Four.count()).then_some(Self {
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
        self.spellings(word).next().is_some()
    }

    /// Every spelling of a word, the default first.
    pub fn spellings(&self, word: Word) -> impl Iterator<Item = [char; LENGTH]> {
        let first = self
            .accepted
            .partition_point(|spelling| plain(spelling) < Some(word));
        let all = self.accepted[first..]
            .iter()
            .take_while(move |it| plain(it) == Some(word));
        all.map(|spelling| spelling.map(char::from))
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
        assert!(lexicon.accepted.len() >= 18_200 && lexicon.answers.len() >= 1_440);
        let accepted: Vec<_> = lexicon
            .accepted
            .iter()
            .map(|word| plain(word).unwrap())
            .collect();
        assert!(accepted.is_sorted());
        for list in [&lexicon.answers, &lexicon.daily] {
            assert!(list.is_sorted_by(|a, b| a < b));
            assert!(list.iter().all(|&word| lexicon.accepts(word)));
        }
        for answer in include_str!("../../../data/answers.txt").lines() {
            assert_eq!(
                String::from_iter(lexicon.spellings(word(answer)).next().unwrap()),
                answer
            );
        }
    }

    #[test]
    fn a_short_line_continues_the_word_before() {
        assert_eq!(
            unpack("carro\nta\nsal\n\nforça"),
            unpack("carro\ncarta\ncasal\n\nforça")
        );
    }

    #[test]
    fn anything_else_is_refused() {
        assert_eq!(Lexicon::parse("<!doctype html>"), None);
        assert_eq!(
            Lexicon::parse(WORD_LISTS.strip_suffix("zumbi\n").unwrap()),
            None
        );
        let lines: Vec<_> = WORD_LISTS.split_inclusive('\n').collect();
        assert_eq!(Lexicon::parse(&lines[..lines.len() - 120].concat()), None);
        assert_eq!(Lexicon::parse(&WORD_LISTS[..WORD_LISTS.len() - 2]), None);
        let list = "carta\n".repeat(DAILY_POOL);
        assert!(Lexicon::parse(&[&*list; 3].join("\n")).is_some());
        for lists in [
            &[&*list, &list][..],
            &[&list, &list, &list, &list],
            &[&list, "carta\n", &list],
            &[&list, &list, ""],
            &["cartas\n", &list, &list],
            &["cartā\n", &list, &list],
            &[&list, &list.replace('t', "7"), &list],
        ] {
            assert_eq!(Lexicon::parse(&lists.join("\n")), None, "{lists:?}");
        }
    }
}
