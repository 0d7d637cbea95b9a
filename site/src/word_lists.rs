//! Packs the word lists into the one file that the word game downloads.

use std::path::Path;

use anyhow::{Context, Result, ensure};

const LISTS: [&str; 3] = ["data/accepted.txt", "data/answers.txt", "data/daily.txt"];
const WORD_LENGTH: usize = 5;

/// A blank line parts each list from the next.
pub fn pack(project: &Path) -> Result<String> {
    let pack_list = |name| front_code(&fs_err::read_to_string(project.join(name))?).context(name);
    Ok(LISTS
        .into_iter()
        .map(pack_list)
        .collect::<Result<Vec<_>>>()?
        .join("\n"))
}

/// Drops from each word the letters that it shares with the one before: 9 KB less with brotli.
fn front_code(list: &str) -> Result<String> {
    let mut packed = String::new();
    let mut previous = "";
    for word in list.trim().lines() {
        ensure!(
            word.chars().count() == WORD_LENGTH && word != previous,
            "bad line {word:?}"
        );
        let shared = word
            .chars()
            .zip(previous.chars())
            .take_while(|(a, b)| a == b)
            .count();
        packed.extend(word.chars().skip(shared));
        packed.push('\n');
        previous = word;
    }
    Ok(packed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_keeps_what_differs_from_the_one_before_accents_included() {
        let packed = front_code("sabia\r\nsabiá\nsábia\nsábio\ntermo\n").unwrap();
        assert_eq!(packed, "sabia\ná\nábia\no\ntermo\n");
    }

    #[test]
    fn a_repeated_blank_or_misfit_line_is_refused() {
        for list in ["termo\ntermo", "carta\n\ntermo", "casa", "cartas"] {
            assert!(front_code(list).is_err(), "{list}");
        }
    }
}
