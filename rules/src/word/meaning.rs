//! What answers mean, from the text of `data/meanings.txt`.

use super::letters::Word;
use super::spelling::Speller;

/// Only the listed spelling has that meaning: "louca" is not "louça".
pub fn meaning<'a>(meanings: &'a str, word: Word, speller: &Speller) -> Option<&'a str> {
    let spelling = String::from_iter(speller.spell(word));
    meanings.lines().find_map(|line| line.strip_prefix(&spelling)?.strip_prefix('\t'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MEANINGS, lexicon, word};
    use crate::word::spelling::Spellings;

    #[test]
    fn every_answer_has_one_short_line() {
        let speller = Speller::by_default(lexicon());
        for &answer in lexicon().answers().iter().chain(lexicon().daily_pool()) {
            let length = meaning(MEANINGS, answer, &speller).unwrap().chars().count();
            assert!((5..=90).contains(&length), "{answer:?}");
        }
        assert_eq!(MEANINGS.lines().count(), lexicon().answers().len());
    }

    #[test]
    fn another_spelling_or_a_rare_word_has_none() {
        let speller = Speller { lexicon: lexicon(), chosen: Spellings::from_text("louca") };
        assert_eq!(meaning(MEANINGS, word("louca"), &speller), None);
        assert_eq!(meaning(MEANINGS, word("reajo"), &speller), None);
    }
}
