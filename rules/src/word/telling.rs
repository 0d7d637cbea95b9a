//! A game put into words: for a screen reader, and for friends.

use std::fmt::Write;

use super::game::Game;
use super::marks::{Mark, Row};
use super::puzzle::Origin;
use super::spelling::Speller;
use crate::text::counted;

pub fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "no lugar certo",
        Mark::Present => "em outro lugar",
        Mark::Absent => "ausente",
    }
}

/// Names a board, where there is more than one.
pub fn board_prefix(board: usize, boards: usize) -> String {
    if boards > 1 { format!("Palavra {}: ", board + 1) } else { String::new() }
}

/// The latest guess, board by board.
pub fn announcement(game: &Game, speller: &Speller) -> String {
    let Some(&guess) = game.guesses().last() else { return String::new() };
    let tries = game.guesses().len();
    let mut text = format!("Tentativa {tries}, {}.", String::from_iter(speller.spell(guess)));
    for (board, rows) in game.rows_by_board().iter().enumerate() {
        let Some(row) = rows.get(tries - 1) else { continue };
        let tiles = row.tiles().map(|(letter, mark)| format!("{letter} {}", mark_name(mark)));
        let marks =
            if row.is_solved() { "Acertou".into() } else { Vec::from_iter(tiles).join(", ") };
        _ = write!(text, " {}{marks}.", board_prefix(board, game.boards().count()));
    }
    text
}

fn title(game: &Game) -> String {
    let mode = game.boards().name();
    match game.puzzle().origin() {
        Origin::Daily(day) if game.score().is_archive() => {
            format!("Palpite #{} · {mode} (arquivo)", day.0)
        }
        Origin::Daily(day) => format!("Palpite #{} · {mode}", day.0),
        Origin::Challenge => format!("Palpite · {mode} (desafio)"),
        Origin::Random { .. } => format!("Palpite · {mode}"),
    }
}

fn tries_or_x(tries: Option<usize>) -> String {
    tries.map_or("X".into(), |tries| tries.to_string())
}

/// "3/6", or "X/6" for a loss. A star is hard mode.
pub fn score(game: &Game) -> String {
    let tries = tries_or_x(game.is_won().then_some(game.guesses().len()));
    format!("{tries}/{}{}", game.boards().tries(), if game.is_hard() { "*" } else { "" })
}

/// With more boards, also the try that solved each: "X/7 (3 · X)".
pub fn score_by_board(game: &Game) -> String {
    let boards: Vec<_> = game.solved_at().into_iter().map(tries_or_x).collect();
    match boards.len() {
        1 => score(game),
        _ => format!("{} ({})", score(game), boards.join(" · ")),
    }
}

/// The colours that the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Plain,
    HighContrast,
}

fn square(mark: Mark, palette: Palette) -> char {
    match (mark, palette) {
        (Mark::Absent, _) => '⬛',
        (Mark::Present, Palette::Plain) => '🟨',
        (Mark::Correct, Palette::Plain) => '🟩',
        (Mark::Present, Palette::HighContrast) => '🟧',
        (Mark::Correct, Palette::HighContrast) => '🟦',
    }
}

/// The colours without the letters, two boards abreast.
pub fn emoji_grid(game: &Game, palette: Palette, link: &str) -> String {
    let mut text = format!("{} {}\n", title(game), score(game));
    let squares = |row: Option<&Row>| match row {
        Some(row) => row.marks.iter().map(|&mark| square(mark, palette)).collect(),
        None => "⬜⬜⬜⬜⬜".to_string(),
    };
    for pair in game.rows_by_board().chunks(2) {
        text.push('\n');
        for index in 0..pair.iter().map(Vec::len).max().unwrap_or(0) {
            let line: Vec<_> = pair.iter().map(|rows| squares(rows.get(index))).collect();
            _ = writeln!(text, "{}", line.join(" "));
        }
    }
    text + "\n" + link
}

/// The same, for a friend whose screen reader would read out every square.
pub fn summary_in_words(game: &Game, link: &str) -> String {
    let verb = if game.is_won() { "acertei" } else { "não acertei" };
    let (tries, limit) = (game.guesses().len(), game.boards().tries());
    let hard = if game.is_hard() { ", no modo difícil" } else { "" };
    let mut text = format!("{}: {verb} em {tries} de {limit} tentativas{hard}.\n", title(game));

    for (board, rows) in game.rows_by_board().iter().enumerate() {
        text += &board_prefix(board, game.boards().count());
        for (index, row) in rows.iter().enumerate() {
            let count = |wanted| row.marks.iter().filter(|&&mark| mark == wanted).count();
            let found = match (count(Mark::Correct), count(Mark::Present)) {
                _ if row.is_solved() => "acertei".into(),
                (0, 0) => "nenhuma letra".into(),
                (correct, present) => {
                    format!(
                        "{} no lugar certo e {present} em outro lugar",
                        counted(correct, "letra")
                    )
                }
            };
            _ = writeln!(text, "{}ª tentativa, {found}.", index + 1);
        }
    }
    text + link
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MISSES, game, lexicon};

    #[test]
    fn a_guess_is_announced_for_the_boards_that_took_it() {
        assert_eq!(
            announcement(
                &game("termo carta mamão torta", "carta mamao torta"),
                &Speller::by_default(lexicon())
            ),
            "Tentativa 3, torta. Palavra 1: T no lugar certo, O em outro lugar, R no lugar certo, \
             T ausente, A ausente. Palavra 4: Acertou."
        );
    }

    #[test]
    fn the_grid_shows_colours_and_no_letters() {
        assert_eq!(
            emoji_grid(&game("termo torta", "torta termo"), Palette::Plain, "LINK"),
            "Palpite · Duas palavras (desafio) 2/7\n\n🟩🟨🟩⬛⬛ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n\nLINK"
        );
        assert!(
            emoji_grid(&game("termo", "torta termo"), Palette::HighContrast, "")
                .contains("🟦🟧🟦⬛⬛")
        );
    }

    #[test]
    fn a_score_says_how_each_board_went() {
        assert_eq!(score_by_board(&game("termo", &MISSES[..6].join(" "))), "X/6");
        assert_eq!(score_by_board(&game("termo aulas", &MISSES[..7].join(" "))), "X/7 (X · 1)");
    }

    #[test]
    fn a_title_names_the_day_and_the_mode() {
        for (line, title) in [
            ("d1-25 25 1798200000 6 termo:termo", "Palpite #25 · Uma palavra 1/6*"),
            ("d1-24 25 1798200000 0 termo:termo", "Palpite #24 · Uma palavra (arquivo) 1/6"),
            ("r1 25 1798200000 0 termo:termo", "Palpite · Uma palavra 1/6"),
        ] {
            let game = crate::word::record::decode(line).unwrap();
            assert_eq!(emoji_grid(&game, Palette::Plain, "").lines().next(), Some(title));
        }
    }

    #[test]
    fn the_summary_says_the_same_in_words() {
        assert_eq!(
            summary_in_words(&game("termo", "sinal torta termo"), "LINK"),
            "Palpite · Uma palavra (desafio): acertei em 3 de 6 tentativas.\n1ª tentativa, nenhuma letra.\n\
             2ª tentativa, 2 letras no lugar certo e 1 em outro lugar.\n3ª tentativa, acertei.\nLINK"
        );
    }
}
