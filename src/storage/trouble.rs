//! What the player should be told about their storage.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Trouble {
    #[display("O navegador bloqueou o armazenamento: o progresso não será salvo.")]
    Blocked,
    #[display("Sem espaço para salvar. Exporte o histórico, em Estatísticas.")]
    Full,
    #[display("Alguns dados salvos estavam danificados e foram guardados à parte.")]
    Damaged,
    #[display("Seus dados são de uma versão mais nova. Atualize a página para salvar.")]
    Newer,
}

#[derive(Clone, Copy, Default)]
pub struct TroubleNotice {
    latest: RwSignal<Option<Trouble>>,
    dismissed: RwSignal<Vec<Trouble>>,
}

impl TroubleNotice {
    /// That of the latest trouble, unless the player has dismissed it.
    pub fn text(self) -> Option<String> {
        let trouble = self.latest.get()?;
        (!self.dismissed.read().contains(&trouble)).then(|| trouble.to_string())
    }

    pub fn dismiss(self) {
        self.dismissed.write().extend(self.latest.get());
    }

    /// A notice of damaged data never replaces one that saving fails, which matters more.
    pub fn note(self, trouble: Trouble) {
        let latest = self.latest.get_untracked();
        if latest != Some(trouble) && (trouble != Trouble::Damaged || latest.is_none()) {
            self.latest.set(Some(trouble));
        }
    }

    /// Saving works again.
    pub fn note_recovery(self) {
        if let Some(Trouble::Blocked | Trouble::Full) = self.latest.get_untracked() {
            self.latest.set(None);
            self.dismissed.set(Vec::new());
        }
    }
}
