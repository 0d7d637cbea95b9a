//! The links in a stretch of chat.

use std::collections::HashSet;

use percent_encoding::percent_decode_str;

use super::{TurmaError, TurmaLink};
use crate::Day;
use crate::links::{GameRoute, Route, Target};

/// In bytes.
const TEXT_LIMIT: usize = 1_000_000;
/// A mail app may wrap a link that a social app has wrapped already.
const WRAPPINGS: usize = 3;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    pub links: Vec<Result<TurmaLink, TurmaError>>,
    pub duels: Vec<PastedDuel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedDuel {
    pub hash: String,
    /// Who sent it, its game and its day.
    pub label: String,
}

impl Pasted {
    pub fn read(text: &str, today: Day) -> Result<Self, TurmaError> {
        if text.len() > TEXT_LIMIT {
            return Err(TurmaError::TextTooLong);
        }
        let unwrap = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
        let text = (0..WRAPPINGS).fold(text.to_string(), unwrap);
        let mut seen = HashSet::new();
        let mut pasted = Self::default();
        let paths = text
            .split("#/")
            .skip(1)
            .filter_map(|rest| rest.split(char::is_whitespace).next());
        for hash in paths
            .filter(|path| seen.insert(*path))
            .map(|path| format!("#/{path}"))
        {
            pasted
                .links
                .extend(TurmaLink::in_route(Route::parse(&hash), today));
            pasted
                .duels
                .extend(label(Route::parse(&hash)).map(|label| PastedDuel { hash, label }));
        }
        Some(pasted)
            .filter(|pasted| *pasted != Self::default())
            .ok_or(TurmaError::NoLink)
    }
}

/// `None` unless it leads to one puzzle.
fn label(route: Route) -> Option<String> {
    let GameRoute { mode, target, duel } = GameRoute::of(route);
    let puzzle = match target {
        Target::Day(day) => format!("dia {}", day.0),
        Target::Number(_) | Target::Words(..) => "jogo avulso".into(),
        _ => return None,
    };
    let sender = duel.sender().unwrap_or("Sem nome");
    Some(format!("{sender} · {} · {puzzle}", mode.game_name()))
}
