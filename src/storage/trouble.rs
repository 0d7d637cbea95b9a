//! What the player should be told about their storage.

use leptos::prelude::*;

use super::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl Trouble {
    pub fn text(self) -> &'static str {
        match self {
            Self::Blocked => "O navegador bloqueou o armazenamento: o progresso não será salvo.",
            Self::Full => "Sem espaço para salvar. Exporte o histórico, em Estatísticas.",
            Self::Damaged => "Alguns dados salvos estavam danificados e foram guardados à parte.",
            Self::Newer => "Seus dados são de uma versão mais nova. Atualize a página para salvar.",
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Notice {
    latest: Option<Trouble>,
    dismissed: Vec<Trouble>,
}

impl Store {
    /// The latest trouble's text, unless the player has dismissed it.
    pub fn notice(self) -> Option<&'static str> {
        let Notice { latest, dismissed } = self.notice.get();
        latest
            .filter(|trouble| !dismissed.contains(trouble))
            .map(Trouble::text)
    }

    pub fn dismiss_notice(self) {
        self.notice
            .update(|notice| notice.dismissed.extend(notice.latest));
    }

    /// A notice of damaged data never replaces one that saving fails, which matters more.
    pub(super) fn note_trouble(self, trouble: Trouble) {
        let latest = self.notice.read_untracked().latest;
        if latest != Some(trouble) && (trouble != Trouble::Damaged || latest.is_none()) {
            self.notice.write().latest = Some(trouble);
        }
    }

    /// After a write that worked: once nothing waits, saving works again.
    pub(super) fn recover(self) {
        let was_failing = matches!(
            self.notice.read_untracked().latest,
            Some(Trouble::Blocked | Trouble::Full)
        );
        if was_failing && self.waiting.read_value().is_empty() {
            self.notice.set(Notice::default());
        }
    }
}
