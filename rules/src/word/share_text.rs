//! A finished game as a message for friends, with no letter given away.

use std::fmt::Write;

use super::game::Game;
use super::marks::{Mark, Row};
use super::puzzle::Origin;
use super::wording::board_prefix;
use crate::text::counted;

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
    let mut text = format!("{} {}\n", title(game), game.score().code());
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
    use crate::testing::game;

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
