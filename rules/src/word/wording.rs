//! What a screen reader says of a game.

use super::{Game, Speller};

/// Names a board, where there is more than one.
pub fn board_prefix(board: usize, boards: usize) -> String {
    if boards > 1 {
        format!("Palavra {}: ", board + 1)
    } else {
        String::new()
    }
}

/// "A palavra era CARTA", of a game that was lost.
pub fn missed_words(game: &Game, speller: &Speller) -> Option<String> {
    let answers = game.puzzle().answers();
    let mut missed = answers.to_vec();
    missed.retain(|word| !game.guesses().contains(word));
    let opening = match missed.len() {
        0 => return None,
        1 if answers.len() == 1 => "A palavra era",
        1 => "A que faltou era",
        _ => "As que faltaram eram",
    };
    Some(format!("{opening} {}", speller.list(&missed)))
}

/// The latest guess, board by board.
pub fn announcement(game: &Game, speller: &Speller) -> String {
    let Some(&guess) = game.guesses().last() else {
        return String::new();
    };
    let tries = game.guesses().len();
    let mut text = format!(
        "Tentativa {tries}, {}.",
        String::from_iter(speller.spell(guess))
    );
    for (board, rows) in game.rows_by_board().iter().enumerate() {
        let Some(row) = rows.get(tries - 1) else {
            continue;
        };
        let marks = if row.is_solved() {
            "Acertou".into()
        } else {
            row.description()
        };
        text += &format!(" {}{marks}.", board_prefix(board, game.boards().count()));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;
    use crate::testing::speller;

    #[test]
    fn a_guess_is_announced_for_the_boards_that_took_it() {
        assert_eq!(
            announcement(
                &game("termo carta mamão torta", "carta mamao torta"),
                &speller()
            ),
            "Tentativa 3, torta. Palavra 1: T no lugar certo, O em outro lugar, R no lugar certo, \
             T ausente, A ausente. Palavra 4: Acertou."
        );
    }
}
