//! Taking the history to another device.

mod file;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::fmt;

use crate::platform::Host;
use crate::storage::{Shelf, Store};
use crate::text::counted;
use file::File;
pub use file::{ImportError, SIZE_LIMIT};

#[derive(Clone, Copy)]
pub struct Backup {
    pub host: Host,
    pub store: Store,
    pub words: &'static Shelf,
    pub numbers: &'static Shelf,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    added: usize,
    improved: usize,
    known: usize,
    in_memory_only: bool,
}

impl Backup {
    /// Returns the number of games in the file.
    pub fn export(self) -> usize {
        let (words, numbers) = (self.store.lines(self.words), self.store.lines(self.numbers));
        self.host.download("palpite-historico.json", &file::write(&words, &numbers));
        words.len() + numbers.len()
    }

    /// Checks the whole file before it changes anything.
    pub fn import(self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let text = file::decode(bytes)?;
        let file = File::read(&text)?;
        let sections = [(self.words, &file.words), (self.numbers, &file.numbers)];
        let mut validity = sections
            .iter()
            .flat_map(|(shelf, lines)| lines.iter().map(|line| (shelf.is_valid)(line)));
        if let Some(index) = validity.position(|is_valid| !is_valid) {
            return Err(ImportError::BadRecord(index + 1));
        }

        let mut imported = Imported::default();
        for (shelf, lines) in sections {
            let receipt = self.store.put(shelf, lines);
            imported.added += receipt.tally.added;
            imported.improved += receipt.tally.replaced;
            imported.known += lines.len() - receipt.tally.added - receipt.tally.replaced;
            imported.in_memory_only |= !receipt.is_stored;
        }
        self.store.announce_change();
        Ok(imported)
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.added {
            0 => f.write_str("Nenhuma partida nova.")?,
            added => write!(f, "{}.", counted(added, "partida adicionada"))?,
        }
        if self.improved > 0 {
            write!(f, " Com resultado melhor que o daqui: {}.", self.improved)?;
        }
        if self.known > 0 {
            write!(f, " Já estavam aqui: {}.", self.known)?;
        }
        if self.in_memory_only {
            f.write_str(" Não deu para salvar neste aparelho: guarde o arquivo.")?;
        }
        Ok(())
    }
}
