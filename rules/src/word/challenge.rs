//! A challenge with words of the player's own choosing.

use super::draft::PASTE_LIMIT;
use super::{Boards, Draft, Lexicon, Puzzle, PuzzleOrigin, Refusal, Salt, Spellings};

/// Reads words set apart by spaces or commas. The error is for the player to read.
pub fn challenge_from_typed(
    text: &str,
    lexicon: &Lexicon,
    salt: Salt,
) -> Result<(Puzzle, Spellings), String> {
    if text.chars().nth(PASTE_LIMIT).is_some() {
        return Err(format!("{}.", Refusal::OverPasteLimit));
    }
    let mut words = Vec::new();
    let mut spellings = Spellings::default();
    for typed in text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|part| !part.is_empty())
    {
        let draft = Draft::from_text(typed);
        spellings.choose(&draft.text(), lexicon);
        match draft.word() {
            Some(word) if lexicon.accepts(word) => words.push(word),
            Some(_) => return Err(format!("Palavra não encontrada: {typed}")),
            None => return Err(format!("“{typed}” não é uma palavra de 5 letras.")),
        }
    }
    Boards::from_count(words.len()).ok_or("Escolha 1, 2 ou 4 palavras.")?;
    let puzzle = Puzzle::new(PuzzleOrigin::Challenge { salt: Some(salt) }, words);
    Ok((puzzle.ok_or("Escolha palavras diferentes.")?, spellings))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{lexicon, word};

    #[test]
    fn takes_any_accepted_words() {
        let (puzzle, spellings) =
            challenge_from_typed(" MAC\u{327}ÃS, Louca ", lexicon(), Salt::new(7)).unwrap();
        assert_eq!(puzzle.answers(), [word("macas"), word("louca")]);
        assert_eq!(spellings.text(), "louca");
    }

    #[test]
    fn says_what_is_wrong() {
        for (text, cause) in [
            ("", "1, 2 ou 4"),
            ("carta termo sinal", "1, 2 ou 4"),
            ("força forca", "diferentes"),
            ("carta abcde", "não encontrada: abcde"),
            ("casa", "5 letras"),
            (&"a".repeat(201), "limite"),
        ] {
            assert!(
                challenge_from_typed(text, lexicon(), Salt::new(7))
                    .unwrap_err()
                    .contains(cause),
                "{text}"
            );
        }
    }
}
