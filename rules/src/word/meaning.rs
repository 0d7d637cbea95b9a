//! What answers mean, from the text of `data/meanings.txt`.

use super::{Speller, Word};

/// Only the listed spelling has that meaning: "louca" is not "louça".
pub fn meaning<'a>(meanings: &'a str, word: Word, speller: &Speller) -> Option<&'a str> {
    let spelling = String::from_iter(speller.spell(word));
    meanings
        .lines()
        .find_map(|line| line.strip_prefix(&spelling)?.strip_prefix('\t'))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::testing::speller;
    use crate::testing::{MEANINGS, lexicon, word};
    use crate::word::spelling::Spellings;

    fn entries(meanings: &str) -> impl Iterator<Item = (&str, &str)> {
        meanings
            .lines()
            .map(|line| line.split_once('\t').expect(line))
    }

    /// The words of a meaning, also without a final s. A quoted phrase explains nothing.
    fn explaining_words(meaning: &str) -> BTreeSet<String> {
        let unquoted = meaning.split('"').step_by(2);
        let words = unquoted.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
        words
            .flat_map(|word| [word, word.trim_end_matches('s')])
            .map(str::to_lowercase)
            .collect()
    }

    /// Pairs that explain each other. A word that explains itself is paired with itself.
    fn circles(meanings: &str) -> Vec<(&str, &str)> {
        let uses: BTreeMap<_, _> = entries(meanings)
            .map(|(word, meaning)| (word, explaining_words(meaning)))
            .collect();
        let mut pairs = Vec::new();
        for (&word, used) in &uses {
            let others = used
                .iter()
                .filter_map(|other| uses.get_key_value(other.as_str()));
            let mutual = others.filter(|&(&other, back)| word <= other && back.contains(word));
            pairs.extend(mutual.map(|(&other, _)| (word, other)));
        }
        pairs
    }

    #[test]
    fn every_answer_past_or_present_has_one_short_line() {
        let speller = speller();
        let defined: Vec<_> = entries(MEANINGS)
            .map(|(spelling, _)| word(spelling))
            .collect();
        assert!(defined.is_sorted_by(|a, b| a < b));
        for answer in [lexicon().answers(), lexicon().daily_pool(), &defined].concat() {
            let length = meaning(MEANINGS, answer, &speller).map_or(0, |it| it.chars().count());
            assert!((5..=90).contains(&length), "{answer:?}");
        }
    }

    #[test]
    fn a_meaning_starts_with_the_everyday_sense() {
        let meanings = BTreeMap::from_iter(entries(MEANINGS));
        for (word, start) in [
            ("bossa", "Estilo suave de samba"),
            ("gente", "Pessoas;"),
            ("grama", "Planta baixinha"),
            ("obeso", "Que está muito acima do peso"),
            ("perua", "Carro espaçoso"),
        ] {
            assert!(meanings[word].starts_with(start), "{word}");
        }
    }

    #[test]
    fn an_animals_name_is_not_explained_as_an_insult() {
        let meanings = BTreeMap::from_iter(entries(MEANINGS));
        for (word, insult) in [("burro", "tolo"), ("perua", "mulher")] {
            assert!(!explaining_words(meanings[word]).contains(insult), "{word}");
        }
    }

    #[test]
    fn no_meaning_goes_in_a_circle() {
        assert_eq!(circles(MEANINGS), []);
    }

    #[test]
    fn a_circle_is_found_through_capitals_and_plurals_but_not_quotes() {
        let meanings = "areia\tGrãos de rocha.\n\
            graça\tEm \"de graça\", sem pagar.\n\
            norma\tUma norma.\n\
            pedra\tRocha pequena.\n\
            rocha\tMassa de pedras.";
        assert_eq!(circles(meanings), [("norma", "norma"), ("pedra", "rocha")]);
    }

    #[test]
    fn another_spelling_or_a_rare_word_has_none() {
        let speller = Speller {
            lexicon: lexicon(),
            chosen: Spellings::from_text("louca"),
        };
        assert_eq!(meaning(MEANINGS, word("louca"), &speller), None);
        assert_eq!(meaning(MEANINGS, word("reajo"), &speller), None);
    }
}
