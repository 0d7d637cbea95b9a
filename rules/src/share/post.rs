//! The message for a chat: of a whole day, or of one game.

use super::picture::{self, Square};
use crate::any_game::AnyGame;
use crate::calendar::Day;
use crate::mode::Mode;
use crate::number::Rules;
use crate::stats::{Run, streak_unit};
use crate::turma::{LastWeek, Table};

/// Past this, one word's rows stand two abreast.
const MOST_LINES: usize = 15;
/// The standings name the first three, while they fit in this many characters.
const STANDINGS_WIDTH: usize = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    HighContrast,
    /// For a friend whose screen reader would read out every square.
    InWords,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub title: String,
    /// The line after the title.
    pub opening: Option<String>,
    pub games: Vec<AnyGame>,
    /// The lines before the link.
    pub closing: Vec<String>,
}

impl Post {
    /// It boasts of no streak that is at risk.
    pub fn of_day(day: Day, games: Vec<AnyGame>, run: Run) -> Self {
        let streak = run.streak.current;
        let closing = (streak > 0 && run.waits_on.is_none())
            .then(|| format!("🔥 {streak} {}", streak_unit(streak)));
        let title = format!("Palpite · dia {}", day.0);
        Self { title, opening: None, games, closing: closing.into_iter().collect() }
    }

    /// The day's post as a member sends it, to be read without a tap.
    pub fn for_turma(mut self, table: &Table) -> Self {
        let last_week = LastWeek::of(table).filter(|_| table.today == table.today.monday());
        let label = if last_week.is_some() { "Nova semana" } else { "Semana" };
        self.closing.push(standings(label, table));
        let is_alone = table.rows.len() == 1;
        self.title = match is_alone && table.is_new {
            true => format!("Criei a turma {} no Palpite.", table.name),
            false => format!("{} · Palpite, dia {}", table.name, table.today.0),
        };
        self.opening = match is_alone {
            true => Some("Toque no link e jogue comigo!".into()),
            false => last_week.as_ref().map(LastWeek::line),
        };
        self
    }

    pub fn of_game(game: AnyGame) -> Self {
        let score = game.score();
        let title = match score.daily {
            Some(day) if score.is_archive() => format!("Palpite · dia {}, jogado depois", day.0),
            Some(day) => format!("Palpite · dia {}", day.0),
            None => "Palpite · desafio".into(),
        };
        Self { title, opening: None, games: vec![game], closing: vec!["Sua vez:".into()] }
    }

    pub fn text(&self, style: Style, link: &str) -> String {
        let lines = |rows_abreast| {
            let mut lines = vec![self.title.clone()];
            lines.extend(self.opening.clone());
            lines.extend(self.games.iter().flat_map(|game| lines_of(game, style, rows_abreast)));
            lines.extend(self.closing.clone().into_iter().chain([link.into()]));
            lines
        };
        let tall = lines(1);
        if tall.len() <= MOST_LINES { tall } else { lines(2) }.join("\n")
    }
}

/// For a puzzle that goes with no result.
pub fn challenge_text(mode: Mode, is_own_pick: bool, link: &str) -> String {
    match mode.rules() {
        Some(_) if is_own_pick => format!("Adivinhe o meu número no Palpite! {link}"),
        _ => format!("Tenho um desafio para você no Palpite! {link}"),
    }
}

fn standings(label: &str, table: &Table) -> String {
    let scorers = table.rows.iter().filter(|row| row.points > 0).take(3);
    let mut standings = scorers.map(|row| format!("{} {}", row.name, row.points));
    let first = standings.next().unwrap_or("ainda sem pontos".into());
    let mut line = format!("{label}: {first}");
    for standing in standings {
        let longer = format!("{line} · {standing}");
        if longer.chars().count() > STANDINGS_WIDTH {
            break;
        }
        line = longer;
    }
    line
}

/// The line over a game's picture.
pub(super) fn caption(game: &AnyGame) -> String {
    format!("{} {}", game.mode().game_name(), game.score().code())
}

fn lines_of(game: &AnyGame, style: Style, rows_abreast: usize) -> Vec<String> {
    let (name, score) = (game.mode().game_name(), game.score());
    if style == Style::InWords {
        let outcome =
            if score.is_won() { format!("acertei {}", score.in_tries()) } else { "perdi".into() };
        return vec![format!("{name}: {outcome}.")];
    }
    let row = |row: &Vec<Square>| String::from_iter(row.iter().map(|&square| emoji(square, style)));
    let rows = Vec::from_iter(picture::of(game).iter().map(row));
    if game.mode().rules() == Some(Rules::Detective) {
        return vec![format!("{} {}", caption(game), rows.concat())];
    }
    let abreast = if matches!(game, AnyGame::Word(_)) { rows_abreast } else { 1 };
    let picture = rows.chunks(abreast).map(|rows| rows.join(" "));
    [caption(game)].into_iter().chain(picture).collect()
}

fn emoji(square: Square, style: Style) -> char {
    match (square, style) {
        (Square::Far, _) => '⬜',
        (Square::Near, Style::HighContrast) => '🟧',
        (Square::Near, _) => '🟨',
        (Square::Hit, Style::HighContrast) => '🟦',
        (Square::Hit, _) => '🟩',
        (Square::Out, _) => '🟥',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saved_game::SavedGame;
    use crate::testing::{MISSES, game, round};
    use crate::word::Game;

    fn words(answers: &str, guesses: &str) -> AnyGame {
        AnyGame::Word(game(answers, guesses))
    }

    #[test]
    fn a_day_has_each_score_over_its_picture() {
        let games = vec![
            AnyGame::Number(round(210, Some(2), &[205, 150, 210])),
            words("termo", "torta termo"),
            words("termo sinal", "fugiu torta sinal termo"),
        ];
        assert_eq!(
            Post::of_day(Day(26), games, crate::testing::run_of(12)).text(Style::Plain, "LINK"),
            "Palpite · dia 26\nMentiroso 3/15\n⬜🟨🟩\nUma palavra 2/6\n🟩🟨🟩⬜⬜\n🟩🟩🟩🟩🟩\n\
             Duas palavras 4/7\n⬜🟨🟩🟩\n🔥 12 dias seguidos\nLINK"
        );
    }

    #[test]
    fn the_longest_day_fits_in_a_bubble() {
        let misses = |count: usize| MISSES[..count].join(" ");
        let games = vec![
            AnyGame::Number(round(210, Some(2), &[1; 15])),
            words("termo", &misses(6)),
            words("termo sinal", &misses(7)),
            words("termo sinal carta mamao", &(misses(8) + " termo")),
        ];
        let text =
            Post::of_day(Day(26), games, crate::testing::run_of(400)).text(Style::Plain, "LINK");
        assert_eq!(text.lines().count(), 14);
        let squares = |line: &str| line.matches(['⬜', '🟨', '🟩', '🟥']).count();
        assert_eq!(text.lines().map(squares).max(), Some(10));
        assert!(text.contains("Mentiroso X/15\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜🟥\n"), "{text}");
    }

    #[test]
    fn one_game_names_itself_and_its_day() {
        for (line, start) in [
            ("d1-25 25 1798200000 6 termo:termo", "Palpite · dia 25\nUma palavra 1/6*\n🟦"),
            ("d1-23 25 1798200000 0 termo:termo", "Palpite · dia 23, jogado depois\n"),
            ("r1 25 1798200000 0 termo: lost", "Palpite · desafio\nUma palavra X/6\n🟥"),
        ] {
            let text = Post::of_game(AnyGame::Word(Game::decode(line).unwrap()))
                .text(Style::HighContrast, "");
            assert!(text.starts_with(start), "{text}");
        }
    }

    #[test]
    fn in_words_it_has_no_squares() {
        assert_eq!(
            Post::of_game(words("termo", "torta termo")).text(Style::InWords, "LINK"),
            "Palpite · desafio\nUma palavra: acertei em 2 de 6.\nSua vez:\nLINK"
        );
    }
}
