//! What an import changed, for the player to read.

use std::fmt;

use crate::any_game::AnyGame;
use crate::mode::Mode;
use crate::shelf::{Merge, id_of};
use crate::stats::balance_id;
use crate::text::counted;
use crate::transfer::export::{Holds, Section};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    added: usize,
    improved: usize,
    known: usize,
    open_dailies: usize,
    balances: usize,
    turmas: usize,
    /// Past the limit.
    pub turmas_left_out: usize,
    /// Where something changed, in the order of the file.
    pub modes: Vec<Mode>,
    /// Storage refused it, and it is in memory only.
    pub is_unsaved: bool,
}

impl ImportReport {
    pub fn count(&mut self, section: &Section, lines: &[&str], merges: &[Merge]) {
        for (line, &merge) in lines.iter().zip(merges) {
            *match (section.holds, merge) {
                (Holds::Results, Merge::Added) => &mut self.added,
                (Holds::Results, Merge::Replaced) => &mut self.improved,
                (Holds::Results, Merge::Known) => &mut self.known,
                (Holds::Spellings, _) | (_, Merge::Known) => continue,
                (Holds::OpenDailies, _) => &mut self.open_dailies,
                (Holds::Balances, _) => &mut self.balances,
                (Holds::Turmas, _) => &mut self.turmas,
            } += 1;
            let mode = (merge != Merge::Known).then(|| mode_of(section, line)).flatten();
            self.modes.extend(mode.filter(|mode| !self.modes.contains(mode)));
        }
    }
}

fn mode_of(section: &Section, line: &str) -> Option<Mode> {
    if section.holds == Holds::Balances {
        return Mode::DAILIES.into_iter().find(|&mode| balance_id(mode) == Some(id_of(line)));
    }
    let mut sources = Mode::DAILIES.into_iter().flat_map(AnyGame::results_of);
    let (_, decode) = sources.find(|(shelf, _)| shelf.key == section.shelf.key)?;
    decode(line).ok().map(|played| played.mode())
}

impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.added {
            0 => f.write_str("Nenhuma partida nova.")?,
            added => write!(f, "{}.", counted(added, "partida adicionada"))?,
        }
        for (label, count) in [
            ("Com resultado que vale mais que o daqui", self.improved),
            ("Jogos do dia em andamento", self.open_dailies),
            ("Sequências trazidas de outro jogo", self.balances),
            ("Turmas", self.turmas),
            ("Turmas que ficaram de fora, pois o limite é 5", self.turmas_left_out),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shelf::Merge::*;
    use crate::transfer::export::SECTIONS;

    #[test]
    fn it_counts_each_kind_of_change_and_notes_where_they_are() {
        let [words, _, _, _, open, _, balances, spellings, ..] = &SECTIONS;
        let (daily, free) = ("d1-5 5 9 0 termo:termo", "r1 5 9 0 termo:termo");
        let mut imported = ImportReport::default();
        assert_eq!(imported.to_string(), "Nenhuma partida nova.");
        imported.count(words, &[daily, daily, daily, free], &[Added, Added, Replaced, Known]);
        imported.count(open, &["a 1", "b 1"], &[Added, Known]);
        imported.count(balances, &["number 1"], &[Replaced]);
        imported.count(spellings, &["r1 sábia"], &[Added]);
        assert_eq!(
            imported.to_string(),
            "2 partidas adicionadas. Com resultado que vale mais que o daqui: 1. Jogos do dia em \
             andamento: 1. Sequências trazidas de outro jogo: 1. Já estavam aqui: 1."
        );
        assert_eq!(imported.modes, [Mode::DAILIES[1], Mode::NumberDaily]);
    }
}
