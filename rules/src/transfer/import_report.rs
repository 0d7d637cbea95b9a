//! What an import changed, for the player to read.

use std::collections::HashMap;
use std::fmt;

use super::export::{Holds, Section};
use crate::collection::{Merge, id_of};
use crate::mode::Mode;
use crate::score::Score;
use crate::stats::daily_of_balance;
use crate::text::counted;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    added: usize,
    improved: usize,
    known: usize,
    open_dailies: usize,
    balances: Vec<Mode>,
    turmas: usize,
    /// Past the limit.
    pub turmas_left_out: usize,
    /// Where something changed.
    pub modes: Vec<Mode>,
    /// Storage refused it, and it is in memory only.
    pub is_unsaved: bool,
}

impl ImportReport {
    /// What the results of a `file` add to those that are `here`.
    pub fn new(
        here: &HashMap<String, (Mode, Score)>,
        file: &HashMap<String, (Mode, Score)>,
    ) -> Self {
        let mut report = Self::default();
        for (id, &(mode, score)) in file {
            match here.get(id) {
                None => report.added += 1,
                Some((_, known)) if score.merit() > known.merit() => report.improved += 1,
                Some(_) => {
                    report.known += 1;
                    continue;
                }
            }
            report.note(mode);
        }
        report
    }

    /// Counts what became of a line that is no result.
    pub fn count(&mut self, section: &Section, line: &str, merge: Merge) {
        match (section.holds, merge) {
            (Holds::Results | Holds::Spellings, _) | (_, Merge::Known) => {}
            (Holds::OpenDailies, _) => self.open_dailies += 1,
            (Holds::Turmas, _) => self.turmas += 1,
            (Holds::Balances, _) => {
                let daily =
                    daily_of_balance(id_of(line)).filter(|daily| !self.balances.contains(daily));
                self.balances.extend(daily);
                daily.into_iter().for_each(|daily| self.note(daily));
            }
        }
    }

    fn note(&mut self, mode: Mode) {
        if !self.modes.contains(&mode) {
            self.modes.push(mode);
        }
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
