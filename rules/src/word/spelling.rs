//! Spellings that a player chose over the default: "sábia" rather than "sabiá".

use super::{Draft, LENGTH, Letter, Lexicon, Puzzle, Word, upper};
use crate::codes::{from_base64, to_base64};
use crate::text::listed;

/// The spellings chosen in one game. Links and storage may hold anything, so [`Speller`] shows only
/// spellings that are in the lexicon.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spellings(Vec<String>);

impl Spellings {
    /// Reads spellings with spaces between them.
    pub fn from_text(text: &str) -> Self {
        Self(
            text.split(' ')
                .filter(|text| plain(text).is_some())
                .map(String::from)
                .collect(),
        )
    }

    pub fn text(&self) -> String {
        self.0.join(" ")
    }

    /// A damaged code gives the defaults, which change no game.
    pub fn from_code(code: &str) -> Self {
        Self::from_text(&from_base64(code).unwrap_or_default())
    }

    /// For a link, which carries those of the answers alone.
    pub fn code(&self, puzzle: &Puzzle) -> Option<String> {
        let kept: Vec<_> = puzzle
            .answers()
            .iter()
            .filter_map(|&word| self.of(word))
            .collect();
        (!kept.is_empty()).then(|| to_base64(&kept.join(" ")))
    }

    /// Keeps `typed` if it is a spelling of its word, and not the default.
    pub fn choose(&mut self, typed: &str, lexicon: &Lexicon) {
        let Some(word) = plain(typed).filter(|&word| self.of(word).is_none()) else {
            return;
        };
        if lexicon
            .spellings(word)
            .skip(1)
            .any(|spelling| typed.chars().eq(spelling))
        {
            self.0.push(typed.into());
        }
    }

    /// Records a guess's spelling if it was typed with accents. Accents are optional, so a plain
    /// guess implies no choice. A guess never changes the spelling of an answer.
    pub fn note_guess(&mut self, draft: &Draft, puzzle: &Puzzle, lexicon: &Lexicon) {
        let is_answer = draft
            .word()
            .is_some_and(|word| puzzle.answers().contains(&word));
        if !is_answer && !draft.text().is_ascii() {
            self.choose(&draft.text(), lexicon);
        }
    }

    /// These first, then what `other` adds.
    pub fn and(mut self, other: Self) -> Self {
        for text in other.0 {
            if plain(&text).and_then(|word| self.of(word)).is_none() {
                self.0.push(text);
            }
        }
        self
    }

    fn of(&self, word: Word) -> Option<&str> {
        self.0
            .iter()
            .find(|text| plain(text) == Some(word))
            .map(String::as_str)
    }
}

fn plain(text: &str) -> Option<Word> {
    Word::from_chars(text.chars())
}

/// Shows one game's words.
#[derive(Clone, Debug)]
pub struct Speller<'a> {
    pub lexicon: &'a Lexicon,
    pub chosen: Spellings,
}

impl Speller<'_> {
    /// A saved word that has left the list is shown without accents.
    pub fn spell(&self, word: Word) -> [char; LENGTH] {
        let chosen = self.chosen.of(word).unwrap_or_default();
        let spelling = self
            .lexicon
            .spellings(word)
            .find(|&known| chosen.chars().eq(known));
        let spelling = spelling.or_else(|| self.lexicon.spellings(word).next());
        spelling.unwrap_or_else(|| word.letters().map(Letter::to_char))
    }

    /// "CARTA, SINAL e MAMÃO".
    pub fn list(&self, words: &[Word]) -> String {
        listed(&Vec::from_iter(
            words.iter().map(|&word| self.in_capitals(word)),
        ))
    }

    pub fn in_capitals(&self, word: Word) -> String {
        self.spell(word).into_iter().map(upper).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::speller;
    use crate::testing::{challenge, lexicon, word};

    fn shown_after(typed: &str, answer: &str) -> String {
        let mut chosen = Spellings::default();
        chosen.note_guess(&Draft::from_text(typed), &challenge(answer), lexicon());
        let chosen = Spellings::from_text(&chosen.text());
        Speller {
            lexicon: lexicon(),
            chosen,
        }
        .in_capitals(word(typed))
    }

    #[test]
    fn a_guess_keeps_its_accents_if_that_spelling_exists() {
        assert_eq!(shown_after("SÁBIA", "carta"), "SÁBIA");
        assert_eq!(shown_after("sabia", "carta"), "SABIÁ");
        assert_eq!(shown_after("sãbia", "carta"), "SABIÁ");
        assert_eq!(shown_after("sábia", "sabiá"), "SABIÁ");
    }

    #[test]
    fn defaults_are_brazilian_and_everyday_words_are_accepted() {
        let words = "VÊNUS FUBÁS TARÔS AULAS REAJO ATIRE VOCÊS EMAIL MAÇÃS FARAÓ BARÃO PRINT KARMA \
            TWEET STAFF HASHI TROLL RESET PROMO PERAÍ TAROT BUGAR POSTS XEPAS MUTAR MUTOU DEQUE \
            VAPES SMART";
        for shown in words.split(' ') {
            assert!(lexicon().accepts(word(shown)), "{shown}");
            assert_eq!(speller().in_capitals(word(shown)), shown);
        }
        assert!(!lexicon().accepts(word("abcde")));
        assert_eq!(speller().in_capitals(word("ábcde")), "ABCDE");
    }

    #[test]
    fn a_rare_spelling_is_shown_only_to_whoever_types_it() {
        for (meant, rare) in [("FANTA", "FANTÃ"), ("MÁRIO", "MARIÔ"), ("TECOS", "TECÓS")] {
            assert_eq!(speller().in_capitals(word(meant)), meant);
            assert_eq!(shown_after(rare, "carta"), rare);
        }
    }

    #[test]
    fn a_link_carries_the_answers_spellings_and_cannot_invent_one() {
        let chosen = Spellings::from_text("sábia louca");
        let code = chosen.code(&challenge("louça")).unwrap();
        assert_eq!(Spellings::from_code(&code).text(), "louca");
        assert_eq!(chosen.code(&challenge("carta")), None);
        let chosen = Spellings::from_text("çarta");
        assert_eq!(
            Speller {
                lexicon: lexicon(),
                chosen
            }
            .in_capitals(word("carta")),
            "CARTA"
        );
    }

    #[test]
    fn the_first_choice_for_a_word_stands() {
        let both = Spellings::from_text("louca").and(Spellings::from_text("louçã sábia"));
        assert_eq!(both.text(), "louca sábia");
    }
}
