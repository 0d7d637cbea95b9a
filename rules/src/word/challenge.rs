//! A challenge with words of the player's own choosing.

use super::boards::Boards;
use super::draft::PASTE_LIMIT;
use super::letters::Word;
use super::lexicon::Lexicon;
use super::puzzle::{Origin, Puzzle};

/// Reads words set apart by spaces or commas. The error is for the player to read.
pub fn from_typed(text: &str, lexicon: &Lexicon) -> Result<Puzzle, String> {
    if text.chars().nth(PASTE_LIMIT).is_some() {
        return Err(format!("Texto longo demais: o limite é de {PASTE_LIMIT} caracteres."));
    }
    let mut words = Vec::new();
    for typed in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty())
    {
        let letters = typed.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
        match Word::from_chars(letters) {
            Some(word) if lexicon.accepts(word) => words.push(word),
            Some(_) => return Err(format!("Palavra não encontrada: {typed}")),
            None => return Err(format!("“{typed}” não é uma palavra de 5 letras.")),
        }
    }
    Boards::from_count(words.len()).ok_or("Escolha 1, 2 ou 4 palavras.")?;
    Ok(Puzzle::new(Origin::Challenge, words).ok_or("Escolha palavras diferentes.")?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{lexicon, word};

    #[test]
    fn takes_any_accepted_words() {
        let puzzle = from_typed(" MAC\u{327}ÃS, reajo ", lexicon()).unwrap();
        assert_eq!(puzzle.answers(), [word("macas"), word("reajo")]);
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
            assert!(from_typed(text, lexicon()).unwrap_err().contains(cause), "{text}");
        }
    }
}
