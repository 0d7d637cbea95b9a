//! The links in a stretch of chat.

use std::collections::HashSet;

use super::code::Report;
use super::refusal::Refusal;
use crate::calendar::Day;
use crate::links::{HASH_LIMIT, Place, Route};
use crate::mode::{Kind, Mode};

/// In bytes.
const TEXT_LIMIT: usize = 1_000_000;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    pub reports: Vec<Result<Report, Refusal>>,
    /// Links to puzzles, each with its hash.
    pub challenges: Vec<(Mode, String)>,
}

impl Pasted {
    pub fn read(text: &str, today: Day) -> Result<Self, Refusal> {
        if text.len() > TEXT_LIMIT {
            return Err(Refusal::TextTooLong);
        }
        let (text, mut seen, mut pasted) =
            (text.replace("%23/", "#/"), HashSet::new(), Self::default());
        let paths =
            text.split("#/").skip(1).filter_map(|rest| rest.split(char::is_whitespace).next());
        for hash in paths.filter(|path| seen.insert(*path)).map(|path| format!("#/{path}")) {
            pasted.reports.extend(Report::in_route(Route::parse(&hash), today));
            if let Route { place: Place::Game(mode), rest: mut link } = Route::parse(&hash)
                && mode.kind() != Kind::Free
                && link.take().is_some()
                && hash.len() <= HASH_LIMIT
            {
                pasted.challenges.push((mode, hash));
            }
        }
        Some(pasted).filter(|pasted| *pasted != Self::default()).ok_or(Refusal::NoLink)
    }
}
