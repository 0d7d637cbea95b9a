//! A post as an upright picture, for status and stories. The browser only paints these shapes.

use super::picture::{self, Square};
use super::post::caption;
use super::{Post, Style};

pub const WIDTH: u32 = 1080;
pub const HEIGHT: u32 = 1920;
const MARGIN: u32 = 110;
const SQUARE: u32 = 62;
const GAP: u32 = 8;
const PAPER: &str = "#f8f4ee";
const INK: &str = "#262a34";
const ORANGE: &str = "#c25100";

/// A box that is filled or, with a text, written in. The text is squeezed to fit if need be.
#[derive(Debug)]
pub struct Shape {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub colour: &'static str,
    pub text: Option<String>,
}

/// `site` is the address to print, which carries no turma: a picture may be seen by anyone.
pub fn poster_shapes(post: &Post, style: Style, site: &str) -> Vec<Shape> {
    let pictures = Vec::from_iter(post.games.iter().map(picture::of));
    let rows: usize = pictures.iter().map(Vec::len).sum();
    let height = 330 + post.games.len() as u32 * 120 + rows as u32 * (SQUARE + GAP);
    let mut y = HEIGHT.saturating_sub(height) / 2;
    let block = |x, y, width, height, colour| Shape {
        x,
        y,
        width,
        height,
        colour,
        text: None,
    };
    let line = |y, height, colour, text: &str| Shape {
        text: Some(text.into()),
        ..block(MARGIN, y, WIDTH - 2 * MARGIN, height, colour)
    };

    let mut shapes = vec![block(0, 0, WIDTH, HEIGHT, PAPER)];
    shapes.push(line(y, 96, ORANGE, &post.title));
    y += 150;
    for (game, picture) in post.games.iter().zip(pictures) {
        shapes.push(line(y, 54, INK, &caption(game)));
        y += 76;
        for row in picture {
            for (x, square) in (MARGIN..).step_by((SQUARE + GAP) as usize).zip(row) {
                shapes.push(block(x, y, SQUARE, SQUARE, colour(square, style)));
            }
            y += SQUARE + GAP;
        }
        y += 44;
    }
    shapes.extend(
        post.closing
            .first()
            .map(|closing| line(y, 64, INK, closing)),
    );
    shapes.push(line(y + 120, 42, ORANGE, site));
    shapes
}

fn colour(square: Square, style: Style) -> &'static str {
    match (square, style) {
        (Square::Far, _) => "#dcd7cf",
        (Square::Near, Style::HighContrast) => "#ff9d3b",
        (Square::Near, _) => "#f7c443",
        (Square::Hit, Style::HighContrast) => "#0047b3",
        (Square::Hit, _) => "#1d7a43",
        (Square::Out, _) => "#c30",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::any_game::AnyGame;
    use crate::calendar::Day;
    use crate::testing::{MISSES, game, round};

    #[test]
    fn the_tallest_and_the_widest_days_stay_inside_the_picture() {
        for guesses in [[1; 15].as_slice(), &[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 210]] {
            let mut games = vec![AnyGame::Number(round(210, Some(2), guesses))];
            for (answers, tries) in [
                ("termo", 6),
                ("termo sinal", 7),
                ("termo sinal carta mamao", 9),
            ] {
                games.push(AnyGame::Word(game(answers, &MISSES[..tries].join(" "))));
            }
            for shape in poster_shapes(
                &Post::of_games(Day(26), games, crate::testing::streak_of(400)),
                Style::Plain,
                "palpite.test",
            ) {
                let Shape {
                    x,
                    y,
                    width,
                    height,
                    ..
                } = shape;
                assert!(x + width <= WIDTH && y + height <= HEIGHT, "{shape:?}");
            }
        }
    }
}
