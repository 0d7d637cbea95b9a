//! What an import changed, for the player to read.

use std::collections::HashMap;
use std::fmt;

use super::SectionKind;
use crate::collection::Merge;
use crate::stats::daily_of_balance;
use crate::text::counted;
use crate::{AnyGame, Mode};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    added: usize,
    improved: usize,
    known: usize,
    open_dailies: usize,
    balances: Vec<Mode>,
    turmas: usize,
    /// Turmas that were not imported because the device has reached its limit.
    pub turmas_left_out: usize,
    /// The modes whose results or starting balance the import changed.
    pub modes: Vec<Mode>,
    /// Storage refused it, and it is in memory only.
    pub is_unsaved: bool,
}

impl ImportReport {
    /// What the results of a `file` add to those that are `here`.
    pub fn new(here: &[AnyGame], file: &[AnyGame]) -> Self {
        let here: HashMap<_, _> = here.iter().map(|game| (game.id(), game.score())).collect();
        let mut report = Self::default();
        for game in file {
            match here.get(&game.id()) {
                None => report.added += 1,
                Some(known) if game.score().merit() > known.merit() => report.improved += 1,
                Some(_) => {
                    report.known += 1;
                    continue;
                }
            }
            add_once(&mut report.modes, game.mode());
        }
        report
    }

    /// Counts what became of a line that is no result.
    pub fn count(&mut self, kind: SectionKind, line: &str, merge: Merge) {
        match (kind, daily_of_balance(line)) {
            _ if merge == Merge::Known => {}
            (SectionKind::OpenDailies, _) => self.open_dailies += 1,
            (SectionKind::Turmas, _) => self.turmas += 1,
            (SectionKind::Balances, Some(daily)) => {
                add_once(&mut self.balances, daily);
                add_once(&mut self.modes, daily);
            }
            _ => {}
        }
    }
}

fn add_once(modes: &mut Vec<Mode>, mode: Mode) {
    if !modes.contains(&mode) {
        modes.push(mode);
    }
}

impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.added {
            0 => f.write_str("Nenhuma partida nova.")?,
            added => write!(f, "{}.", counted(added, "partida adicionada"))?,
        }
        for (label, count) in [
            ("Com resultado melhor que o daqui", self.improved),
            ("Jogos do dia em andamento", self.open_dailies),
            ("Sequências trazidas de outro jogo", self.balances.len()),
            ("Turmas", self.turmas),
            (
                "Turmas que não couberam no limite de 5",
                self.turmas_left_out,
            ),
            ("Já estavam aqui", self.known),
        ] {
            if count > 0 {
                write!(f, " {label}: {count}.")?;
            }
        }
        if self.is_unsaved {
            f.write_str(" Não deu para salvar neste aparelho: guarde a cópia.")?;
        }
        Ok(())
    }
}
