//! The message for a chat: of a whole day, or of one game.

use super::picture::{self, Square};
use crate::stats::{Dailies, StreakState};
use crate::text::counted;
use crate::turma::{Scoreboard, Week};
use crate::word::Boards;
use crate::{AnyGame, Day, Mode, Standing};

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
    pub opening: Option<&'static str>,
    pub games: Vec<AnyGame>,
    /// The lines before the link.
    pub closing: Vec<String>,
}

impl Post {
    pub fn of_day(dailies: &Dailies, day: Day) -> Self {
        Self::of_games(day, dailies.results_of(day), dailies.overall)
    }

    /// A streak that is at risk is left out.
    pub(crate) fn of_games(day: Day, games: Vec<AnyGame>, run: StreakState) -> Self {
        let streak = run.streak.current;
        let closing =
            (streak > 1 && run.waits_on.is_none()).then(|| format!("🔥 {streak} dias seguidos"));
        let title = format!("Palpite · dia {}", day.0);
        Self {
            title,
            opening: None,
            games,
            closing: closing.into_iter().collect(),
        }
    }

    /// That day's post as a member sends it. It has nobody else's points, so no later post can
    /// contradict it. The turma's main game comes last, and the lines below are about it.
    pub fn for_turma(mut self, board: &Scoreboard, day: Day, is_new: bool) -> Self {
        let game = board.main_game();
        self.title = format!(
            "{} · {} · dia {}",
            board.my_name().unwrap_or_default(),
            board.name,
            day.0
        );
        self.opening = if is_new {
            Some("Criei a nossa turma no Palpite. Vem jogar!")
        } else {
            self.games.is_empty().then_some("Bora jogar?")
        };

        let place = self.games.iter().position(|played| played.mode() == game);
        if let Some(place) = place {
            self.games[place..].rotate_left(1);
        }
        let which = if place.is_some() {
            String::new()
        } else {
            format!(" em {}", game.game_name())
        };

        let week = board.week(game, day.monday());
        let own_points = week.players().find(|row| row.is_me).map(|row| row.points);
        let points =
            own_points.map(|points| format!("{} na semana{which}", counted(points, "ponto")));
        let own = Vec::from_iter(self.closing.pop().into_iter().chain(points));
        self.closing.extend(
            board
                .tries_of_day(game, day)
                .map(|tries| format!("Até agora{which}: {tries}")),
        );
        self.closing
            .extend((!own.is_empty()).then(|| own.join(" · ")));
        self
    }

    pub fn of_game(game: AnyGame) -> Self {
        let score = game.score();
        let title = match score.daily {
            Some(day) if score.is_archive() => format!("Palpite · dia {}, jogado depois", day.0),
            Some(day) => format!("Palpite · dia {}", day.0),
            None => "Palpite · desafio".into(),
        };
        Self {
            title,
            opening: None,
            games: vec![game],
            closing: vec!["Sua vez:".into()],
        }
    }

    pub fn text(&self, style: Style, link: &str) -> String {
        let mut lines = vec![self.title.clone()];
        lines.extend(self.opening.map(String::from));
        lines.extend(self.games.iter().map(|game| game_text(game, style)));
        lines.extend(self.closing.clone());
        lines.push(link.into());
        lines.join("\n")
    }
}

/// For a puzzle that its sender picked.
pub fn challenge_text(mode: Mode, link: &str) -> String {
    match mode.rules() {
        Some(_) => format!("Adivinhe o meu número no Palpite! {link}"),
        None => format!("Tenho um desafio para você no Palpite! {link}"),
    }
}

/// The week's ranking as a chat message, for the MANDAR A TABELA button. Ties share a place.
pub fn table_text(turma_name: &str, week: &Week, link: &str) -> String {
    let mut lines = vec![
        format!("{turma_name} · {} · até agora", week.game.game_name()),
        format!("Semana de {}", week.dates()),
    ];
    for row in week.players() {
        let place = 1 + week
            .players()
            .filter(|other| other.points > row.points)
            .count();
        lines.push(format!(
            "{place}º {}, {}",
            row.name,
            counted(row.points, "ponto")
        ));
    }
    lines.push(link.into());
    lines.join("\n")
}

/// The line over a game's picture.
pub(super) fn caption(game: &AnyGame) -> String {
    format!("{} {}", game.mode().game_name(), game.score().code())
}

fn game_text(game: &AnyGame, style: Style) -> String {
    let score = game.score();
    if style == Style::InWords {
        let outcome = match score.standing {
            Standing::Won => format!("acertei {}", score.in_tries()),
            Standing::GaveUp => "desisti".into(),
            _ => "perdi".into(),
        };
        return format!("{}: {outcome}.", game.mode().game_name());
    }
    let row = |row: &Vec<Square>| String::from_iter(row.iter().map(|&square| emoji(square, style)));
    let rows = Vec::from_iter(picture::of(game).iter().map(row));
    let is_grid = rows.len() > 1 || matches!(game.mode(), Mode::Word(Boards::One, _));
    format!(
        "{}{}{}",
        caption(game),
        if is_grid { "\n" } else { " " },
        rows.join("\n")
    )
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
            Post::of_games(Day(26), games, crate::testing::streak_of(12))
                .text(Style::Plain, "LINK"),
            "Palpite · dia 26\nMentiroso 3/15 ⬜🟨🟩\nPalavra 2/6\n🟩🟨🟩⬜⬜\n🟩🟩🟩🟩🟩\n\
             2 palavras 4/7 ⬜🟨🟩🟩\n🔥 12 dias seguidos\nLINK"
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
        let text = Post::of_games(Day(26), games, crate::testing::streak_of(400))
            .text(Style::Plain, "LINK");
        assert_eq!(text.lines().count(), 15);
        let squares = |line: &str| line.matches(['⬜', '🟨', '🟩', '🟥']).count();
        assert_eq!(text.lines().map(squares).max(), Some(10));
        assert!(
            text.contains("Mentiroso ×/15\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜🟥\n"),
            "{text}"
        );
    }

    #[test]
    fn one_game_names_itself_and_its_day() {
        for (line, start) in [
            (
                "d1-25 25 1798200000 6 termo:termo",
                "Palpite · dia 25\nPalavra 1/6*\n🟦",
            ),
            (
                "d1-23 25 1798200000 0 termo:termo",
                "Palpite · dia 23, jogado depois\n",
            ),
            (
                "r1 25 1798200000 0 termo: lost",
                "Palpite · desafio\nPalavra (desisti)\n🟥",
            ),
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
            "Palpite · desafio\nPalavra: acertei em 2 de 6.\nSua vez:\nLINK"
        );
    }
}
